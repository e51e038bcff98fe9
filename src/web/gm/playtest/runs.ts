import { signal } from "@preact/signals";
import type { playtest } from "../../../library/playtest.ts";
import type { Playtest } from "../../../playtest/days/results.ts";

export type StudyKind = "run" | "compare" | "sweep" | "levels";

export interface Order {
  readonly kind: StudyKind;
  /** As typed: the library checks it, and takes only the fields of its kind. */
  readonly study: Parameters<typeof playtest.compare>[0] & Parameters<typeof playtest.sweep>[0];
}

export type News =
  { readonly played: number; readonly trials: number } | { readonly result: Playtest } | { readonly problem: string };

export interface Run {
  readonly campaign: string;
  readonly kind: StudyKind;
  readonly news: News;
}

/** The latest run, which goes on while the GM is on other pages. */
export const run = signal<Run | null>(null);

let worker: Worker | undefined;

export function startRun(campaign: string, order: Order): void {
  worker?.terminate();
  const mine = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const hear = (news: News): void => {
    run.value = { campaign, kind: order.kind, news };
    if (!("played" in news)) mine.terminate();
  };
  mine.onmessage = ({ data }: MessageEvent<News>) => hear(data);
  mine.onerror = () => hear({ problem: "The play-test could not start. Reload this page once the table is running." });
  mine.postMessage(order);
  worker = mine;
  hear({ played: 0, trials: order.study.trials ?? 1 });
}

export const stopRun = (): void => worker?.postMessage("stop");
