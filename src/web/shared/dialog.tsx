import { signal } from "@preact/signals";
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Announcements, dismissAnnouncements } from "./announcements.tsx";
import { holdBack, onBack } from "./back-button.ts";
import { isLive } from "./live.ts";
import { LinkBanner, Notice, type NoticeProps } from "./notices.tsx";
import { notice } from "./taps.ts";

/** Only the top dialog is drawn. Closing it goes back to the one that opened it. */
const stack = signal<readonly { id: number; content: JSX.Element }[]>([]);
let opened = 0;
let opener: Element | null = null;

export function openDialog(content: JSX.Element): void {
  if (stack.value.length === 0) opener = document.activeElement;
  notice.value = null;
  dismissAnnouncements();
  holdBack();
  stack.value = [...stack.value, { id: opened++, content }];
}

export function closeDialog(): void {
  stack.value = stack.value.slice(0, -1);
}

onBack(() => {
  const open = stack.peek().length;
  closeDialog();
  if (open > 1) holdBack();
  return open > 0;
});

/** Closes the dialog that is on top now, whenever it is called, and does nothing if that one has closed already. */
export function closer(): () => void {
  const top = stack.peek().at(-1);
  return () => {
    stack.value = stack.value.filter((each) => each !== top);
  };
}

export function closeAllDialogs(): void {
  stack.value = [];
}

/** For a step that leads on, as from choosing a spell to casting it. */
export function swapDialog(content: JSX.Element): void {
  holdBack();
  stack.value = [...stack.value.slice(0, -1), { id: opened++, content }];
}

/** The open dialog or, with none open, the notice that it would have held. */
export function Overlays({ spoken }: NoticeProps): JSX.Element {
  const top = stack.value.at(-1);
  useLayoutEffect(() => {
    if (!top && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  }, [top]);
  return (
    <>
      {top && <Fragment key={top.id}>{top.content}</Fragment>}
      {!top && <Announcements />}
      <div class="toast" role="status">
        {!top && <Notice spoken={spoken} />}
      </div>
    </>
  );
}

/** Enter in a field does what the dialog's main button does, as it would in a form. */
function commitOnEnter(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const inLoneField = event.target instanceof HTMLInputElement && !event.target.form;
  if (event.key !== "Enter" || event.defaultPrevented || !inLoneField) return;
  // An `Attempt` takes Enter itself, since its button may not be there yet.
  event.currentTarget.querySelector<HTMLElement>("button.big:not(.commit *)")?.click();
}

interface DialogProps {
  readonly title: string;
  readonly subtitle?: string;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

const FOCUSABLE = ":is(a[href], button, input, select, textarea, summary):not(:disabled)";

/** Sends focus that has left a dialog round to its other end. */
function wrapFocus(dialog: HTMLElement, { target }: FocusEvent): void {
  if (!(target instanceof Node) || dialog.contains(target)) return;
  const stops = [...dialog.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(({ offsetParent }) => offsetParent);
  const backwards = dialog.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
  (stops.at(backwards ? -1 : 0) ?? dialog).focus();
}

/**
 * Keeps focus in a dialog, and closes it on Escape. `showModal` would do both, but it restyles the whole page as it
 * opens and again as it closes, which in a large fight is half of a tap's time.
 */
function holdAttention(dialog: HTMLDialogElement): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  dialog.show();
  // Left on the first button, an early Enter would close the dialog.
  if (document.activeElement?.matches(".dialog-head button")) dialog.focus();
  addEventListener("focusin", (event) => wrapFocus(dialog, event), { signal });
  addEventListener(
    "keydown",
    (event) => event.key === "Escape" && !event.defaultPrevented && !event.isComposing && closeDialog(),
    { signal },
  );
  return () => listening.abort();
}

export function Dialog({ title, subtitle, wide, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => holdAttention(dialog.current as HTMLDialogElement), []);
  return (
    <div class="scrim">
      <dialog
        ref={dialog}
        tabIndex={-1}
        class={wide ? "wide" : ""}
        aria-modal="true"
        aria-labelledby={heading}
        onKeyDown={commitOnEnter}
      >
        <div class="dialog-head">
          <div>
            <h2 id={heading}>{title}</h2>
            {subtitle && <p class="quiet">{subtitle}</p>}
          </div>
          <button type="button" class="bare icon" aria-label="Close" onClick={closeDialog}>
            ✕
          </button>
        </div>
        <LinkBanner />
        <fieldset class="stack" disabled={!isLive.value}>
          {children}
        </fieldset>
        <Announcements />
        <div class="toast" role="status">
          <Notice />
        </div>
      </dialog>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: Tab must land here, or it would leave the page. */}
      <span tabIndex={0} />
    </div>
  );
}

/** In place of a dialog whose subject has gone, as when an undo removes the character that it was about. */
export function Gone(): null {
  useLayoutEffect(closeDialog, []);
  return null;
}
