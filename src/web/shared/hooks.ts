import { batch, signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../../basics/errors.ts";
import type { AnswerOf, InputOf, RequestName } from "../../host/requests/index.ts";
import { ask, Failed } from "./api.ts";
import { isLive } from "./live.ts";
import { type act, retryingAct } from "./taps.ts";

const asFailed = (error: unknown): Failed =>
  error instanceof Failed ? error : new Failed({ code: "internal", message: messageOf(error) });

export interface Loaded<Answer> {
  /** The last answer stays while the next is on its way, so that nothing jumps. */
  readonly answer: Answer | undefined;
  readonly failure: Failed | undefined;
  /** Whether the answer is to the question as it now stands. */
  readonly current: boolean;
}

/** Asks the table `question`, and asks again when it changes, when `freshness` does, or when the link comes back. */
export function useLoaded<Answer>(
  question: string | null,
  load: (() => Promise<Answer>) | null,
  freshness: readonly unknown[] = [],
): Loaded<Answer> {
  const [loaded, setLoaded] = useState<{ question?: string; answer?: Answer; failure?: Failed }>({});
  const live = isLive.value;
  useLayoutEffect(() => {
    if (question === null || !load || !live) return undefined;
    let wanted = true;
    load().then(
      (answer) => wanted && setLoaded({ question, answer }),
      (error) => wanted && setLoaded({ question, failure: asFailed(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [question, live, ...freshness]);
  if (question === null) return { answer: undefined, failure: undefined, current: false };
  return { answer: loaded.answer, failure: loaded.failure, current: loaded.question === question };
}

/** The table's answer to a request, kept up to date as by `useLoaded`. With null for its input, nothing is asked. */
export function useAnswer<Name extends RequestName>(
  name: Name,
  input: InputOf<Name> | null,
  freshness: readonly unknown[] = [],
): Loaded<AnswerOf<Name>> {
  return useLoaded(input && JSON.stringify([name, input]), input && (() => ask(name, input)), freshness);
}

/** A form's own `act`: see `retryingAct`. */
export const useAct = (): typeof act => useMemo(retryingAct, []);

export interface Task {
  readonly busy: boolean;
  readonly failure: Failed | undefined;
  /** Does nothing while an earlier run is under way. */
  run(work: () => Promise<unknown>): void;
}

/** Work that a button starts. A failure is forgotten when `subject` changes. */
export function useTask(subject?: unknown): Task {
  const task = useMemo(newTask, []);
  useEffect(task.forget, [subject]);
  return task;
}

/** Its state is in signals, so that a tap draws nothing again before it is sent unless that shows `busy`. */
function newTask(): Task & { forget(): void } {
  const [busy, failure] = [signal(false), signal<Failed | undefined>(undefined)];
  const settle = (running: boolean, failed?: Failed): void =>
    batch(() => {
      busy.value = running;
      failure.value = failed;
    });
  return {
    get busy() {
      return busy.value;
    },
    get failure() {
      return failure.value;
    },
    async run(work) {
      if (busy.peek()) return;
      settle(true);
      settle(false, await work().then(() => undefined, asFailed));
    },
    forget: () => settle(busy.peek()),
  };
}
