import { listed } from "../../../basics/words.ts";
import type { Action } from "../../../campaign/actions.ts";
import { aimsOrTicked, meantBy, someone } from "./aiming.ts";
import { DICE, doing, type Form } from "./form.ts";
import { after, EXACT, GUESS, keyword, type Match, type Words, without } from "./matching.ts";
import type { Meaning, Scene, Someone } from "./scene.ts";

// The commands that hurt or heal, and saving throws for several at once.

const SIGNED_AMOUNT = new RegExp(String.raw`^([-+])(${DICE}|\d+)$`, "i");
const AMOUNT = new RegExp(String.raw`^(${DICE}|\d+)$`, "i");

/** One character's name wins a tie with a crowd's: "p -4" is Pip, and not the party. */
const CROWD = 1;

function changeOfHitPoints({ id: who, label }: Someone, sign: string, amount: string): Meaning {
  const title = sign === "-" ? `${label} takes ${amount} damage` : `${label} is healed by ${amount}`;
  return doing(title, `${label} ${sign}${amount}`, { type: sign === "-" ? "hurt" : "heal", who, amount });
}

function signedAmount(who: Someone, words: Words): Meaning[] {
  const [, sign, amount] = SIGNED_AMOUNT.exec(words.join("")) ?? [];
  const bare = words.join(" ");
  if (AMOUNT.test(bare)) return ["-", "+"].map((sign) => ({ ...changeOfHitPoints(who, sign, bare), cost: GUESS }));
  // "pip -4 4" is a slip, and not 44.
  return sign && amount && !/\d \d/.test(bare) ? [changeOfHitPoints(who, sign, amount)] : [];
}

const hurtOrHeal: Form = (words, { characters }) =>
  (
    [
      ["-", "hurt", "damage"],
      ["+", "heal"],
    ] as const
  ).flatMap(([sign, ...verbs]) =>
    after(keyword(words, ...verbs), (_, named) =>
      after(someone(named, characters), (who, rest) => {
        const amount = without(rest, "by", "for").join(" ");
        return AMOUNT.test(amount) ? [changeOfHitPoints(who, sign, amount)] : [];
      }),
    ),
  );

const oneByAmount: Form = (words, { characters }) => after(someone(words, characters), signedAmount);

/** Those whom the words name, or whoever is ticked. */
function crowds(words: Words, scene: Scene): Match<Someone[]>[] {
  return aimsOrTicked(words, scene).flatMap(({ value: { targets }, cost }) => {
    const named = targets.map((target) => meantBy(target, scene));
    const crowd = [...new Set(named.flat())];
    const allPresent = named.every((some) => some.length > 0) && crowd.every(({ offStage }) => !offStage);
    return crowd.length > 0 && allPresent ? { value: crowd, rest: [], cost: cost + CROWD } : [];
  });
}

function toEach(crowd: readonly Someone[], deed: string, ending: string, actionOf: (who: number) => Action): Meaning {
  const labels = crowd.map(({ label }) => label);
  return {
    title: `${listed(labels)} ${deed}`,
    completion: `${labels.join(", ")} ${ending}`,
    step: { actions: crowd.map(({ id }) => actionOf(id)) },
    cost: EXACT,
  };
}

/** "goblins -1d4", and "-3" for the ticked rows. Dice are rolled for each in turn. */
const crowdByAmount: Form = (words, scene) => {
  const [, sign, amount] = SIGNED_AMOUNT.exec(words.at(-1) ?? "") ?? [];
  if (!sign || !amount) return [];
  const [type, deed] =
    sign === "-"
      ? (["hurt", `each take ${amount} damage`] as const)
      : (["heal", `are each healed by ${amount}`] as const);
  return after(crowds(words.slice(0, -1), scene), (crowd) =>
    crowd.length > 1
      ? [toEach(crowd, deed, sign + amount, (who) => ({ type, who, amount }))]
      : crowd.map((who) => changeOfHitPoints(who, sign, amount)),
  );
};

/** "party saves". */
const crowdSaves: Form = (words, scene) =>
  /^saves?$/i.test(words.at(-1) ?? "")
    ? after(crowds(words.slice(0, -1), scene), (crowd) =>
        crowd.length > 1 ? [toEach(crowd, "each save against magic", "save", (who) => ({ type: "save", who }))] : [],
      )
    : [];

export const HARM_FORMS: readonly Form[] = [oneByAmount, hurtOrHeal, crowdByAmount, crowdSaves];
