import { Campaign } from "../dist/library/index.js";
import { ACTIONS, crowd, madeUpSpells, play, ROUTINE, timedThen } from "./campaigns.js";
import { alone, sideBySide } from "./measure.js";

function large(actions) {
  const campaign = new Campaign({ start: "example", seed: 1 });
  for (const spell of madeUpSpells) campaign.act({ type: "put-spell", spell });
  for (const action of [...crowd, ...play(actions)]) campaign.act(action);
  return campaign;
}

export default async function library() {
  await alone("make the example campaign", () => new Campaign({ start: "example" }), { rounds: 50 });
  const campaigns = { small: new Campaign({ start: "example" }), short: large(100), long: large(ACTIONS) };
  const options = { rounds: 1_000, warmUps: 100 };
  const feature = async (title, runOn) => {
    await alone(`${title}, small`, runOn(campaigns.small), options);
    await sideBySide(title, ...["long", "short"].map((name) => ({ name, run: runOn(campaigns[name]) })), {
      ...options,
      timesAsLong: 1.25,
    });
  };
  for (const [title, action] of Object.entries(ROUTINE)) {
    await feature(title, (campaign) =>
      timedThen(
        () => campaign.act(action),
        () => campaign.act({ type: "undo" }),
      ),
    );
  }
  await feature("undo", (campaign) => {
    campaign.act(ROUTINE["cast Wizardry"]);
    return timedThen(
      () => campaign.act({ type: "undo" }),
      () => campaign.act({ type: "redo" }),
    );
  });
  await feature("status", (campaign) => () => campaign.status());
  await feature("a page of the log", (campaign) => () => campaign.log());
}
