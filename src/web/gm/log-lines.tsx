import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { UNKNOWN_MAGIC } from "../../rules/magic/pool.ts";
import type { GmLineView, NoteView } from "../../views/lines.ts";
import { closeDialog, Dialog, openDialog } from "../shared/dialog.tsx";
import { ProseField, Toggle, useFields } from "../shared/fields.tsx";
import { kept } from "../shared/kept.ts";
import { diceMark, lineClass, Report, smallPrint } from "../shared/report.tsx";
import { tapping } from "../shared/taps.ts";
import { campaign } from "./campaign.ts";
import { ActionForm } from "./form.tsx";
import "./log-lines.css";

interface LogLinesProps {
  readonly lines: readonly GmLineView[];
  /** For a narrow column: the small print is one tap away. */
  readonly compact?: boolean;
}

export function LogLines({ lines, compact = false }: LogLinesProps): JSX.Element {
  return (
    <ol class={`log gm-log ruled${compact ? " compact" : ""}`}>
      {lines.map((line, place) => (
        <GmLine key={line.number} line={line} compact={compact} latest={place === 0} />
      ))}
    </ol>
  );
}

const audienceText = ({ told, toldInFull }: GmLineView): string =>
  told === null ? "Players cannot read this." : toldInFull ? "Players can read this." : `Players read only: ${told}`;

const anySeats = computed(() => campaign("seats").length > 0);

/** Of a roll or a spell that stands. Most other lines are the GM's alone as a matter of course. */
const isUntold = ({ told, struck, isNote, dice, canTakeBack }: GmLineView): boolean =>
  told === null && !struck && !isNote && (dice !== null || canTakeBack);

interface GmLineProps {
  readonly line: GmLineView;
  readonly compact: boolean;
  readonly latest: boolean;
}

const GmLine = kept(({ line, compact, latest }: GmLineProps) => {
  const { number: entry, by, told, isNote, struck } = line;
  const when = smallPrint([line.clock, diceMark(line)]);
  const marks = smallPrint([
    !compact && when,
    line.forced.length > 0 && "forced",
    anySeats.value && isUntold(line) && "not in the players’ log",
    by && `from ${by}`,
    line.aimedAtWords && `aimed at words, so against Magic ${UNKNOWN_MAGIC}`,
    isNote && !struck && (told ? "shared" : "private"),
    isNote && struck ? "struck out" : struck,
  ]);
  return (
    <li class={`${lineClass(line)}${latest ? " latest" : ""}`}>
      <Report report={line} marks={marks} whole={!compact}>
        <small>
          {smallPrint([`Entry ${entry}`, compact && when])}. {audienceText(line)}
        </small>
        <div class="row">
          <button type="button" onClick={() => openDialog(<NoteDialog on={line} />)}>
            Add a note
          </button>
          {line.canTakeBack && (
            <button type="button" class="danger" onClick={tapping({ type: "take-back", entry })}>
              Take back
            </button>
          )}
          {isNote && !struck && <NoteButtons note={{ number: entry, text: line.text, shared: told !== null }} />}
        </div>
      </Report>
      <Offers line={line} />
      {line.notes.map((note) => (
        <div key={note.number} class="attached">
          <p class="aside note">
            {note.text} <small>({note.shared ? "shared" : "private"})</small>
          </p>
          <div class="row">
            <NoteButtons note={note} />
          </div>
        </div>
      ))}
    </li>
  );
});

/** What a line calls for next, each in one tap. */
function Offers({ line }: { readonly line: GmLineView }): JSX.Element | null {
  const { number: entry } = line;
  const offers = [
    ...(line.awaitsMishap ? [["Mishap", tapping({ type: "mishap", entry })] as const] : []),
    ...(line.canBringBack ? [["Bring back", tapping({ type: "bring-back", entry })] as const] : []),
    ...(line.isNote && line.struck ? [["Restore", tapping({ type: "restore-note", entry })] as const] : []),
    ...line.dueRolls.map(
      ({ name, dice, times }) =>
        [
          `${name}: roll ${dice} in secret${times > 1 ? ` (${times} due)` : ""}`,
          tapping({ type: "roll", dice, purpose: name, entry, secret: true }),
        ] as const,
    ),
  ];
  if (offers.length === 0) return null;
  return (
    <div class="row offers">
      {offers.map(([label, onClick]) => (
        <button key={label} type="button" onClick={onClick}>
          {label}
        </button>
      ))}
    </div>
  );
}

function NoteButtons({ note }: { readonly note: NoteView }): JSX.Element {
  const { number: entry, shared } = note;
  return (
    <>
      <button type="button" onClick={tapping({ type: "edit-note", entry, shared: !shared })}>
        {shared ? "Make private" : "Share"}
      </button>
      <button type="button" onClick={() => openDialog(<EditNote note={note} />)}>
        Edit
      </button>
      <button type="button" onClick={tapping({ type: "strike-note", entry })}>
        Strike note
      </button>
    </>
  );
}

/** What was typed into notes that were closed and not kept, so that a stray Escape loses nothing. */
const unkept = new Map<number | "new", string>();

/** A note's fields, and the handler for when it has been kept. */
function useNote(key: number | "new", initial: Omit<NoteView, "number">) {
  const { values, bind } = useFields({ text: unkept.get(key) ?? initial.text, shared: initial.shared });
  const type = (text: string): void => {
    unkept.set(key, text);
    bind("text").onChange(text);
  };
  const fields = (
    <>
      <ProseField label="Note" required autoFocus value={values.text} onChange={type} />
      <Toggle label="Share it with the players" {...bind("shared")} />
    </>
  );
  const onDone = (): void => {
    closeDialog();
    unkept.delete(key);
  };
  return { values, fields, onDone };
}

export function NoteDialog({ on }: { readonly on?: GmLineView }): JSX.Element {
  const { values, fields, onDone } = useNote("new", { text: "", shared: false });
  return (
    <Dialog title="A note" subtitle={on?.text}>
      <ActionForm verb="Keep the note" onDone={onDone} action={{ type: "note", entry: on?.number, ...values }}>
        {fields}
      </ActionForm>
    </Dialog>
  );
}

function EditNote({ note }: { readonly note: NoteView }): JSX.Element {
  const { values, fields, onDone } = useNote(note.number, note);
  const changed = values.text !== note.text || values.shared !== note.shared;
  return (
    <Dialog title="Edit the note">
      <ActionForm
        verb="Save"
        onDone={onDone}
        action={changed ? { type: "edit-note", entry: note.number, ...values } : null}
      >
        {fields}
      </ActionForm>
    </Dialog>
  );
}
