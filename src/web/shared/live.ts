import { batch, computed, signal } from "@preact/signals";
import { createParser } from "eventsource-parser";
import { BEAT_MS, updated } from "../../views/wire.ts";
import { Failed, request, UNREACHABLE } from "./api.ts";

const SILENCE_MS = 2.5 * BEAT_MS;
const RETRY_MS = 700;
const RETRY_IF_REFUSED_MS = 3_000;
const HIDDEN_MS = 20_000;

/** What the table last showed this screen. */
export const view = signal<object | null>(null);

/** `live` means caught up: the first thing that a new stream brings is the whole view. */
export const link = signal<"joining" | "live" | "lost" | Failed>("joining");

export const isLive = computed(() => link.value === "live");

let heard = { tableTime: 0, at: 0 };

/** The table's own real time, as near as its last beat tells. */
export const tableTime = (): number => heard.tableTime + performance.now() - heard.at;

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

let stream = new AbortController();

/** Reads one stream until it ends or falls silent. */
async function listen(): Promise<void> {
  stream = new AbortController();
  let silence = setTimeout(() => stream.abort(), SILENCE_MS);
  let shown: object | null = null;
  const parser = createParser({
    onEvent({ event, data }) {
      if (event === "beat") heard = { tableTime: Number(data), at: performance.now() };
      else
        batch(() => {
          shown = updated(shown, JSON.parse(data));
          view.value = shown;
          link.value = "live";
        });
    },
  });
  try {
    const { body } = await request("stream", { signal: stream.signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      clearTimeout(silence);
      silence = setTimeout(() => stream.abort(), SILENCE_MS);
      parser.feed(chunk.value);
    }
  } finally {
    clearTimeout(silence);
  }
}

const visibilityChange = (): Promise<unknown> =>
  new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));

/** Follows the table for as long as the page is open. */
export async function follow(): Promise<never> {
  // A browser allows six connections to a host, so a hidden tab gives its own up.
  let hidden: ReturnType<typeof setTimeout> | undefined;
  document.addEventListener("visibilitychange", () => {
    clearTimeout(hidden);
    if (document.hidden) hidden = setTimeout(() => stream.abort(), HIDDEN_MS);
  });
  addEventListener("offline", () => stream.abort());

  for (;;) {
    const end: unknown = await listen().catch((error: unknown) => error);
    const refusal = end instanceof Failed && end.code !== UNREACHABLE ? end : null;
    batch(() => {
      link.value = refusal ?? "lost";
      if (refusal) view.value = null;
    });
    await (document.hidden ? visibilityChange() : pause(refusal ? RETRY_IF_REFUSED_MS : RETRY_MS));
  }
}
