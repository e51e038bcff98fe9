import * as z from "zod/mini";
import { whole } from "../../basics/input.ts";
import type { Entry } from "../../campaign/entry.ts";
import { GROUPS } from "../../import/groups.ts";
import { LARGEST_FILE, LARGEST_HOUSE_RULES, MOST_ROWS } from "../../import/limits.ts";
import { Refused } from "../../rules/refusal.ts";
import { reportView } from "../../views/lines.ts";
import type { Host } from "../host.ts";
import type { PlannedImport } from "../importer.ts";
import { bytesOf, defineRequest, fileUpTo } from "../request.ts";

const MOST_PLANS = 5;

/** The import's thread checks the choices. */
const importing = { upload: z.string(), choices: z.unknown() };

/** Play goes on while a plan is made, so a plan counts only if the records that it saw still stand. */
async function commit(host: Host, upload: string, choices: unknown): Promise<Entry> {
  const outdated = new Refused("moved-on", "The campaign kept changing, so nothing was imported. Try again.");
  let plan: PlannedImport | undefined;
  for (let plans = 0; ; plans++) {
    try {
      // The first time round there is no plan, and only an import that is in the log already gets an answer.
      return host.act(
        (state) => {
          if (!plan?.holdsFor(state)) throw outdated;
          return plan.action;
        },
        { request: `import.${upload}` },
      );
    } catch (error) {
      if (error !== outdated || plans === MOST_PLANS) throw error;
    }
    plan = await host.importer.held(upload).plan(host.campaign.state, choices);
  }
}

export const IMPORT_REQUESTS = {
  "import/upload": defineRequest({
    who: "gm",
    input: z.strictObject({ file: fileUpTo(LARGEST_FILE), name: z.string(), encoding: z.optional(z.string()) }),
    handle: ({ importer }, { file, ...about }) => importer.upload(file, about),
  }),
  "import/preview": defineRequest({
    who: "gm",
    input: z.strictObject({
      ...importing,
      group: z.optional(z.enum(GROUPS)),
      offset: z.optional(whole(0, 100 * MOST_ROWS)),
    }),
    handle: (host, { upload, ...asked }) =>
      host.importer.inTurn(() => host.importer.held(upload).preview(host.campaign.state, asked)),
  }),
  import: defineRequest({
    who: "gm",
    input: z.strictObject(importing),
    handle: (host, { upload, choices }) =>
      host.importer.inTurn(async () => {
        const entry = await commit(host, upload, choices);
        host.importer.finish(upload);
        return reportView(entry);
      }),
  }),
  "house-rules/upload": defineRequest({
    who: "gm",
    input: z.strictObject({ file: fileUpTo(LARGEST_HOUSE_RULES) }),
    async handle(host, { file }) {
      // Its decoders are larger than the rest of the table, so the link version fetches them only when it must.
      const { readHouseRules } = await import("../../export/house-rules.ts");
      const bytes = new Uint8Array(await bytesOf(file));
      return reportView(host.act(({ info }) => ({ type: "rule", settings: readHouseRules(bytes, info.settings) })));
    },
  }),
};
