import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../basics/errors.ts";
import type { Action } from "../../../campaign/actions.ts";
import type { NamesView } from "../../../views/names.ts";
import { Does } from "../../shared/acting.tsx";
import { openDialog } from "../../shared/dialog.tsx";
import type { DiceEntry } from "../../shared/dice-entry.ts";
import { useAnswer } from "../../shared/hooks.ts";
import { Problem } from "../../shared/notices.tsx";
import { act, complain, overruling } from "../../shared/taps.ts";
import { campaign } from "../campaign.ts";
import { ChooseItem } from "../dialogs/items.tsx";
import { Learn } from "../dialogs/learn.tsx";
import { PAGES } from "../pages.ts";
import { clearTicks, landing, markOf, ticked } from "../table/aim.ts";
import { Forecast, typedDice } from "./forecast.tsx";
import { Help } from "./help.tsx";
import { useKey } from "./keys.ts";
import { type Reading, readCommand, whyNot } from "./reader.ts";
import type { Meaning, Scene, Step } from "./scene.ts";
import "./command.css";

const NOTHING: Reading = { meanings: [], sure: false, dice: [] };

const showHelp = (): void => openDialog(<Help />);

const keyOf = ({ step }: Meaning): string => JSON.stringify(step);

/** Ticked rows aim a command as they do a tap: the spell that has the centre, or else the next to be cast. */
function sceneOf(names: NamesView): Scene {
  const centre = landing.value?.ref;
  return {
    ...names,
    pages: PAGES,
    markOf,
    ticked: centre === undefined ? ticked.value : [],
    unresolved: names.unresolved.map((spell) => (spell.id === centre ? { ...spell, targets: ticked.value } : spell)),
  };
}

const actionsOf = (step: Step): readonly Action[] =>
  "action" in step ? [step.action] : "actions" in step ? step.actions : [];

async function take(step: Step, thrown: DiceEntry["thrown"], force: boolean): Promise<void> {
  if ("action" in step) {
    await act(force ? overruling(step.action) : step.action, { thrown });
    if (["cast", "use", "resolve"].includes(step.action.type)) clearTicks();
  } else if ("actions" in step) {
    // Each has one roll at most. If one is refused the rest stand, so the command is not offered again.
    await Promise.all(
      step.actions.map((action, place) => act(action, { thrown: thrown.slice(place, place + 1) }).catch(complain)),
    );
    clearTicks();
  } else if ("page" in step) location.hash = `#/${step.page}`;
  else if (step.dialog === "learn") openDialog(<Learn id={step.who.ref} words={step.words} />);
  else openDialog(<ChooseItem card={step.who} words={step.words} />);
}

/**
 * Words in place of taps. They are read here, as they are typed, so that Enter does what is shown however slow the
 * network is. Only the sum comes from the table.
 */
export function CommandBox(): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [focused, setFocused] = useState(false);
  // A meaning is held by what it does, since the list can change under it.
  const [picked, setPicked] = useState<string | null>(null);
  /** The meaning that Enter was pressed on while its real dice still waited for the table. Any change drops it. */
  const [early, setEarly] = useState<string | null>(null);
  useKey("/", "Type a command", () => input.current?.select());
  useKey("?", "List the keys and commands", showHelp);

  const lastEntry = focused ? campaign("lastEntry") : null;
  const names = useAnswer("names", focused ? {} : null, [lastEntry]);
  const { meanings, sure, dice } = useMemo(
    () => (names.answer ? readCommand(text, sceneOf(names.answer)) : NOTHING),
    [text, names.answer, focused && ticked.value],
  );
  const chosen = picked === null ? (sure ? meanings[0] : undefined) : meanings.find((each) => keyOf(each) === picked);
  const actions = chosen ? actionsOf(chosen.step) : [];
  const action = actions[0] ?? null;
  const preview = useAnswer("preview", action && { action }, [lastEntry]);
  const plan = preview.current ? preview.answer : undefined;
  const entered =
    plan &&
    typedDice(
      actions.flatMap(() => plan.dice),
      dice,
    );
  const refusal = preview.current ? (preview.failure ?? plan?.refusal) : undefined;
  // Real dice cannot be matched to their rolls until the table has said what those are.
  const ready = chosen !== undefined && (dice.length === 0 || entered?.problem === null);

  const type = (next: string): void => {
    // Adding real dice leaves the choice as it was.
    if (next.split("=")[0]?.trim() !== text.split("=")[0]?.trim()) setPicked(null);
    setEarly(null);
    setText(next);
  };
  const run = (force: boolean): void => {
    setEarly(chosen && !ready && action && !preview.current ? keyOf(chosen) : null);
    if (!ready || (refusal ? !(force && refusal.forceable) : force)) return;
    type("");
    take(chosen.step, entered?.thrown ?? [], force).catch((error: unknown) => {
      complain(`${chosen.title}: ${messageOf(error)}`);
      setText((since) => since || text);
    });
  };
  useLayoutEffect(() => {
    if (early === null) return;
    if (!chosen || keyOf(chosen) !== early) setEarly(null);
    else if (preview.current) run(false);
  });
  const move = (by: number): void => {
    const next = meanings.at(chosen ? (meanings.indexOf(chosen) + by) % meanings.length : Math.min(by, 0));
    if (next) setPicked(keyOf(next));
  };
  const completion = (chosen ?? meanings[0])?.completion.trim();
  const keys: Record<string, false | ((event: KeyboardEvent) => void)> = {
    Enter: (event) => (chosen ? run(event.shiftKey && refusal?.forceable === true) : move(1)),
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    Escape: () => (text ? type("") : input.current?.blur()),
    Tab: completion !== undefined && completion !== text.trim() && dice.length === 0 && (() => type(`${completion} `)),
    "/": text === "" && (() => undefined),
    "?": text === "" && showHelp,
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    const handle = keys[event.key];
    const unseen = event.currentTarget.value !== text;
    if (!handle || event.isComposing || unseen || (event.key === "Tab" && event.shiftKey)) return;
    event.preventDefault();
    // A key that is held down must not choose a meaning and then do it.
    if (!event.repeat || event.key !== "Enter") handle(event);
  };

  const open = focused && text.trim() !== "";
  const chosenId = open && chosen ? `${id}-${meanings.indexOf(chosen)}` : undefined;
  useLayoutEffect(() => {
    if (chosenId) document.getElementById(chosenId)?.scrollIntoView({ block: "nearest" });
  }, [chosenId]);
  return (
    <search class="command-box">
      <input
        ref={input}
        role="combobox"
        aria-label="Command"
        aria-expanded={open && meanings.length > 0}
        aria-controls={`${id}-meanings`}
        aria-activedescendant={chosenId}
        aria-autocomplete="list"
        placeholder={focused ? "pip -4  ·  3 turns  ·  2d6+1  ·  ? for more" : "/  Type a command"}
        autoComplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterKeyHint="go"
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        onKeyDown={onKeyDown}
      />
      {open && (
        // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus in the box
        <div class="command-panel" onMouseDown={(event) => event.preventDefault()}>
          {!chosen && (
            <p class="command-asks" role="status">
              {!names.answer
                ? (names.failure?.message ?? "Asking the table…")
                : meanings.length > 0
                  ? "Which do you mean?"
                  : whyNot(text)}
            </p>
          )}
          <div id={`${id}-meanings`} role="listbox" aria-label="What it would do" hidden={meanings.length === 0}>
            {meanings.map((meaning, place) => (
              // biome-ignore lint/a11y/useKeyWithClickEvents: the box hears the keys
              // biome-ignore lint/a11y/useFocusableInteractive: the focus stays in the box
              <div
                key={keyOf(meaning)}
                id={`${id}-${place}`}
                role="option"
                aria-selected={meaning === chosen}
                onClick={() => setPicked(keyOf(meaning))}
              >
                {meaning.title}
              </div>
            ))}
          </div>
          <div class="command-foot stack tight">
            <div class="stack tight" role="status">
              {early !== null && <p class="quiet">Waiting for the table…</p>}
              {chosen?.does && <Does of={chosen.does} />}
              {plan && entered && (
                <Forecast plan={actions.length > 1 ? { ...plan, sums: [] } : plan} entered={entered} />
              )}
              <Problem of={refusal ?? (entered?.problem ? { message: entered.problem } : null)} />
            </div>
            <div class="row spread">
              <button type="button" class="bare" tabIndex={-1} onClick={showHelp}>
                What can I type?
              </button>
              {chosen && (
                <button
                  type="button"
                  class="primary"
                  tabIndex={-1}
                  disabled={!ready || refusal?.forceable === false}
                  onClick={() => run(Boolean(refusal))}
                >
                  {refusal?.forceable ? "Overrule that" : "Do it"} <kbd>{refusal?.forceable && "Shift "}Enter</kbd>
                </button>
              )}
            </div>
          </div>
        </div>
      )}
    </search>
  );
}
