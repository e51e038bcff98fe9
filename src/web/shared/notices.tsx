import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { link } from "./live.ts";
import { briefly, Report } from "./report.tsx";
import { isWaiting, notice } from "./taps.ts";

const NOTICE_MS = 9_000;

export function Problem({ of }: { readonly of: { readonly message: string } | null | undefined }): JSX.Element | null {
  return of ? (
    <p class="problem" role="alert">
      {of.message}
    </p>
  ) : null;
}

export function LinkBanner(): JSX.Element | null {
  return link.value === "lost" ? (
    <p class="banner" role="alert">
      The table is out of reach. Reconnecting…
    </p>
  ) : null;
}

export interface NoticeProps {
  /** Whether the page itself shows each result, so that the notice need only be read out. */
  readonly spoken?: boolean;
}

/** The last result. It fades by itself, unless it is a problem or someone is reading it. */
export function Notice({ spoken }: NoticeProps): JSX.Element | null {
  const shown = notice.value;
  const [held, hold] = useState<typeof shown>(null);
  const dismiss = (): void => {
    notice.value = null;
  };
  useEffect(() => {
    if (!shown || "problem" in shown || held === shown) return undefined;
    const timer = setTimeout(dismiss, NOTICE_MS + 2_000 * briefly(shown).length);
    return () => clearTimeout(timer);
  }, [shown, held]);
  if (isWaiting.value)
    return (
      <div class="notice">
        <p class="sentence">Waiting for the table…</p>
      </div>
    );
  if (!shown) return null;
  if (spoken && !("problem" in shown)) return <p class="unseen">{[shown.text, ...briefly(shown)].join(" ")}</p>;
  return (
    <div
      class={`notice ${"problem" in shown ? "danger" : shown.tone}`}
      onFocusIn={() => hold(shown)}
      onPointerDown={() => hold(shown)}
    >
      {"problem" in shown ? <p>{shown.problem}</p> : <Report report={shown} />}
      <button type="button" class="bare icon" aria-label="Dismiss" onClick={dismiss}>
        ✕
      </button>
    </div>
  );
}

/** The whole page, while there is no view to show. */
export function Doorway({ children }: { readonly children: string }): JSX.Element {
  const state = link.value;
  const refusal = typeof state === "object" ? state : null;
  return (
    <main class="doorway">
      <h1>Conjury</h1>
      <p role="status">
        {refusal
          ? refusal.code === "bad-link"
            ? children
            : refusal.message
          : state === "lost"
            ? "The table is out of reach. Still trying…"
            : "Joining the table…"}
      </p>
    </main>
  );
}
