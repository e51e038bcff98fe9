import type { JSX } from "preact";
import { UNKNOWN_MAGIC } from "../../rules/battle/casting.ts";
import type { GmLineView } from "../../views/lines.ts";
import { closeDialog, Dialog, openDialog } from "../shared/dialog.tsx";
import { ProseField, Toggle, useFields } from "../shared/fields.tsx";
import { Kept } from "../shared/kept.ts";
import { LogLine } from "../shared/report.tsx";
import { tapping } from "../shared/taps.ts";
import { ActionForm } from "./form.tsx";

export function LogLines({ lines }: { readonly lines: readonly GmLineView[] }): JSX.Element {
  return (
    <ol class="log ruled">
      {lines.map((line) => (
        <Kept key={line.number} of={line}>
          <GmLine line={line} />
        </Kept>
      ))}
    </ol>
  );
}

function GmLine({ line }: { readonly line: GmLineView }): JSX.Element {
  const { number: entry, by, told, notes } = line;
  const asides = notes.map(({ number, text, shared }) => (
    <span key={number} class="aside note">
      {text} <small>({shared ? "shared" : "private"})</small>
    </span>
  ));
  const strikable = line.isNote && !line.struck ? [entry] : notes.map(({ number }) => number);
  return (
    <LogLine
      line={line}
      marks={[
        by && `from ${by}`,
        line.aimedAtWords && `aimed at words, so against Magic ${UNKNOWN_MAGIC}`,
        line.isNote && (told ? "shared" : "private"),
      ]}
      notes={asides}
    >
      <small>
        Entry {entry}.{" "}
        {told === null
          ? "Players were not told."
          : told === line.text
            ? "Players can read this."
            : `Players read: ${told}`}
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
        {strikable.map((note, place) => (
          <button key={note} type="button" onClick={tapping({ type: "strike-note", entry: note })}>
            Strike note {strikable.length > 1 && place + 1}
          </button>
        ))}
      </div>
    </LogLine>
  );
}

/** What was typed into a note that was closed and not kept, so that a stray Escape loses nothing. */
let unkept = "";

export function NoteDialog({ on }: { readonly on?: GmLineView }): JSX.Element {
  const { values, bind } = useFields({ text: unkept, shared: false });
  const type = (text: string): void => {
    unkept = text;
    bind("text").onChange(text);
  };
  const kept = (): void => {
    closeDialog();
    unkept = "";
  };
  return (
    <Dialog title="A note" subtitle={on?.text}>
      <ActionForm verb="Keep the note" onDone={kept} action={{ type: "note", entry: on?.number, ...values }}>
        <ProseField label="Note" required autoFocus value={values.text} onChange={type} />
        <Toggle label="Share it with the players" {...bind("shared")} />
      </ActionForm>
    </Dialog>
  );
}
