import type { CommandSpec } from "../command.ts";

export const SERVE_COMMAND: CommandSpec = {
  usage: "serve",
  summary: "Run the table in a browser",
  example: "serve --lan",
  async run() {
    throw new Error("not yet built");
  },
};
