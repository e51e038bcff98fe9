import type { Failure } from "../../views/wire.ts";

/** The table said no, or (with the code `unreachable`) said nothing. */
export class Failed extends Error implements Failure {
  readonly code: string;
  readonly forceable: boolean;

  constructor({ code, message, forceable = false }: Failure) {
    super(message);
    this.code = code;
    this.forceable = forceable;
  }
}

export const UNREACHABLE = "unreachable";

/** Takes the secret out of the address bar. A tab keeps its own, so that one browser can hold several seats. */
function takeSecret(): string {
  const slot = `conjury${location.pathname}`;
  const offered = /^#key=(.+)/.exec(location.hash)?.[1];
  try {
    if (!offered) return sessionStorage.getItem(slot) ?? localStorage.getItem(slot) ?? "";
    for (const storage of [sessionStorage, localStorage]) storage.setItem(slot, offered);
  } catch {
    // With storage blocked, the link still works until the page is reloaded.
  }
  history.replaceState(null, "", location.pathname);
  return offered ?? "";
}

const secret = takeSecret();

// A new link pasted into an open tab changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => {
  if (location.hash.startsWith("#key=")) location.reload();
});

export async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(`/api/${path}`, { ...init, headers: { authorization: `Bearer ${secret}` } }).catch(
    unreachable,
  );
  if (response.ok) return response;
  throw new Failed((await response.json().catch(unreachable)).error);
}

function unreachable(): never {
  throw new Failed({ code: UNREACHABLE, message: "The table cannot be reached." });
}

export const get = async <Answer>(path: string): Promise<Answer> => (await request(path)).json().catch(unreachable);

/** Sends a file as it is, and anything else as JSON. */
export async function post<Answer>(path: string, body: unknown, signal?: AbortSignal): Promise<Answer> {
  const response = await request(path, {
    method: "POST",
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal,
  });
  return response.json().catch(unreachable);
}

export function query(path: string, parameters: Readonly<Record<string, string | number | undefined>>): string {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined && value !== "");
  return `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}
