// The floor for a table on the same stack: one durable commit, and one event to every stream.
import { serve } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono } from "hono";
import Database from "libsql";

const database = new Database(process.argv[2]);
database.exec("PRAGMA synchronous = EXTRA; CREATE TABLE log (entry TEXT)");
const insert = database.prepare("INSERT INTO log VALUES (?)");
const streams = [];

const app = new Hono()
  .get("/api/stream", ({ env: { outgoing } }) => {
    streams.push(outgoing);
    outgoing
      .writeHead(200, { "content-type": "text/event-stream" })
      .write('event: view\ndata: {"clock":{"now":0}}\n\n');
    return RESPONSE_ALREADY_SENT;
  })
  .post("/api/act", async (c) => {
    const entry = JSON.stringify(await c.req.json());
    insert.run(entry);
    for (const stream of streams) stream.write(`event: view\ndata: ${entry}\n\n`);
    return c.json({});
  });

serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) =>
  console.log(JSON.stringify({ url: `http://127.0.0.1:${port}/` })),
);
