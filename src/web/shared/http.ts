import { createParser } from "eventsource-parser";
import { takeSecret } from "./secret.ts";
import type { Send, Subscribe } from "./transport.ts";

const headers = { authorization: `Bearer ${takeSecret()}` };

export const send: Send = async (name, input, signal) => {
  const { file, ...rest }: { file?: Blob } = { file: undefined, ...input };
  const json = JSON.stringify(rest);
  const address = file ? `api/${name}?input=${encodeURIComponent(json)}` : `api/${name}`;
  const response = await fetch(address, { method: "POST", headers, body: file ?? json, signal });
  const isJson = response.headers.get("content-type")?.startsWith("application/json");
  const body = await (isJson || !response.ok ? response.json() : response.blob());
  return response.ok ? { answer: body } : body;
};

export const subscribe: Subscribe = async (hear, signal) => {
  const response = await fetch("api/stream", { headers, signal });
  if (!response.ok) return (await response.json()).error;
  const parser = createParser({
    onEvent: ({ event, data }) => hear({ event: event === "beat" ? event : "view", data }),
  });
  const [reader, decoder] = [response.body?.getReader(), new TextDecoder()];
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read())
    parser.feed(decoder.decode(chunk.value, { stream: true }));
  return null;
};
