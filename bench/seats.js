import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { folder, inPlay } from "./campaigns.js";
import { sideBySide } from "./measure.js";
import { screenAt, seatAll, serve, start } from "./screens.js";

const SEATS = Array.from({ length: 20 }, (_, index) => `Adept ${index}`);

/** From sending an action until the last of the seats has it. */
const reaching = (seats, act) => async () => {
  const heard = Promise.all(seats.map((seat) => seat.nextView()));
  const start = performance.now();
  const answered = act();
  await heard;
  const ms = performance.now() - start;
  await answered;
  return { ms };
};

export default async function seats() {
  const [table, bare] = [
    await serve(inPlay("long")),
    await start([fileURLToPath(new URL("bare-table.js", import.meta.url)), join(folder, "bare.db")]),
  ];
  const ours = await Promise.all((await seatAll(table.url, SEATS)).map(screenAt));
  const gm = await screenAt(table.url);
  const theirs = await Promise.all(SEATS.map(() => screenAt(bare.url)));
  const floor = {
    name: "bare commit and broadcast",
    run: reaching(theirs, () => theirs[0].act({ type: "save", who: "Adept 0" })),
  };
  const options = { timesAsLong: 3, rounds: 600, warmUps: 60, percentile: 95 };

  let turn = 0;
  const cast = async () => {
    const seat = turn++ % SEATS.length;
    if (seat === 0) await reaching(ours, () => gm.act({ type: "pass", time: "1 day" }))();
    return reaching(ours, () => ours[seat].act({ type: "cast", who: SEATS[seat], spell: "Sleep" }))();
  };
  await sideBySide("a player's cast reaches 20 seats, 95th percentile", { name: "Conjury", run: cast }, floor, options);
  const round = reaching(ours, () => gm.act({ type: "pass", time: "1 round" }));
  await sideBySide(
    "a round passes, moving every seat's timers, 95th percentile",
    { name: "Conjury", run: round },
    floor,
    options,
  );
  await Promise.all([table.stop(), bare.stop()]);
}
