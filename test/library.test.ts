import { expect, test } from "vitest";
import { Campaign } from "../src/library/index.ts";

test("changing what a campaign returns changes nothing in it", () => {
  const campaign = new Campaign({ start: "example" });
  campaign.spells.find(({ name }) => name === "Web").level = 0;
  campaign.settings["mana-per-level"] = 1;
  const cast = campaign.act({ type: "cast", who: "Zoot", spell: "Web", targets: ["the ogre"] });
  cast.targets[0].name = "the king";

  expect(cast.mana).toBe(40);
  expect(campaign.status("Zoot").effects[0].targets).toEqual(["the ogre"]);
});

test.each([
  [{ type: "add", name: "Hob", armor: "light" }, 'no option "armor"'],
  [{ type: "cast", who: "Zoot" }, "Spell must be text, and is missing"],
  [{ type: "add", name: "Hob", level: Number.NaN }, "Level must be a whole number"],
  [{ type: "dance" }, 'no action "dance"'],
])("%j from untyped code is bad input", (action, why) => {
  const campaign = new Campaign({ start: "example" });
  expect(() => campaign.act(action)).toThrow(
    expect.objectContaining({ code: "bad-input", message: expect.stringContaining(why) }),
  );
  expect(campaign.log()).toHaveLength(1);
});
