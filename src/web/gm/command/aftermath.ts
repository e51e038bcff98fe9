import { same } from "../../../basics/values.ts";
import { listed, sameName } from "../../../basics/words.ts";
import type { Target } from "../../../campaign/actions.ts";
import { targetOf } from "../../../campaign/who.ts";
import { type Aim, aimAtWho, aims, aimsOrWords, aimWords, both, meantBy, NO_AIM, onText } from "./aiming.ts";
import { doing, type Form } from "./form.ts";
import { after, entire, GUESS, keyword, LOOSE, type Match, naming, type Words, without } from "./matching.ts";
import type { Meaning, Scene } from "./scene.ts";

// The commands for what follows a spell: resolving it, and ending its effect.

type Waiting = Scene["unresolved"][number];

/** Parts "goblins saved goblin 2 failed vex" into its three lists of words. */
function verdictsIn(words: Words): Record<"targets" | "saved" | "failed", string[]> {
  const lists = { targets: [] as string[], saved: [] as string[], failed: [] as string[] };
  let list = lists.targets;
  for (const word of words) {
    const verdict = word.toLowerCase();
    if (verdict === "saved" || verdict === "failed") list = lists[verdict];
    else list.push(word);
  }
  return lists;
}

/** The spell that follows a verb. Without a name it is any that waits. */
const waitingSpell = (words: Words, verb: string, { unresolved }: Scene): Match<Waiting>[] =>
  after(keyword(words, verb), (_, rest) => [
    ...naming(rest, unresolved, ({ name, caster }) => [name, caster, `${caster} ${name}`]),
    ...unresolved.map((value) => ({ value, rest, cost: LOOSE + 1 })),
  ]);

/** An aim's targets, with each encounter's standing members in its place. */
const membersOf = ({ targets }: Aim, scene: Scene): Target[] =>
  targets.flatMap((target): Target[] =>
    typeof target === "number" ? meantBy(target, scene).map(({ id }) => id) : [target],
  );

interface Typed {
  readonly targets: Aim;
  readonly saved: Aim;
  readonly failed: Aim;
}

/** Those who are typed as having that verdict, and those of the aim who are marked so and not typed at all. */
function withMarks(spell: Waiting, aim: Aim, typed: Typed, verdict: boolean, scene: Scene): Aim {
  const [aimedAt, spoken] = [membersOf(aim, scene), membersOf(both(typed.saved, typed.failed), scene)];
  const marked = spell.targets.filter((who) => {
    const isThem = (target: Target): boolean => same(target, targetOf(who));
    return scene.markOf(spell.id, who) === verdict && aimedAt.some(isThem) && !spoken.some(isThem);
  });
  return both(verdict ? typed.saved : typed.failed, aimAtWho(marked, scene));
}

function resolution(spell: Waiting, asked: Typed, scene: Scene): Meaning[] {
  const { id, name, caster, keepsTargets, asksSaves } = spell;
  const aim = asked.targets === NO_AIM || keepsTargets ? aimAtWho(spell.targets, scene) : asked.targets;
  // With no targets named, the table would fall back on those that the GM has just unticked.
  if (spell.wasAimed && aim.targets.length === 0) return [];
  const [saved, failed] = [withMarks(spell, aim, asked, true, scene), withMarks(spell, aim, asked, false, scene)];
  const said = (verdict: string, { labels }: Aim): string =>
    labels.length > 0 ? `; ${listed(labels)} ${verdict}` : "";
  const typed = (word: string, some: Aim): string => (some === NO_AIM ? "" : ` ${word} ${aimWords(some)}`);
  const savers = membersOf(saved, scene);
  const failures = asksSaves ? (savers.length === 0 ? "; all failed" : "; the rest failed") : said("failed", failed);
  const meaning = doing(
    `Resolve ${caster}’s ${name}${onText(aim)}${said("saved", saved)}${failures}`,
    `resolve ${caster} ${name}${typed("on", asked.targets)}${typed("saved", asked.saved)}${typed("failed", asked.failed)}`,
    {
      type: "resolve",
      spell: id,
      targets: keepsTargets ? [] : [...aim.targets],
      saved: [...saved.targets],
      failed: asksSaves ? membersOf(aim, scene).filter((target) => !savers.includes(target)) : [...failed.targets],
    },
  );
  return [meaning];
}

const resolving: Form = (words, scene) =>
  after(waitingSpell(words, "resolve", scene), (spell, rest) => {
    const lists = verdictsIn(rest);
    const [savers, failers] = [aims(lists.saved, scene), aims(lists.failed, scene)];
    return after(aimsOrWords(lists.targets, scene), (aim) =>
      after(savers, (saved) => after(failers, (failed) => resolution(spell, { targets: aim, saved, failed }, scene))),
    );
  });

const skipping: Form = (words, scene) =>
  after(entire(waitingSpell(words, "skip", scene)), ({ id, name, caster }) => [
    doing(`Leave ${caster}’s ${name} to the GM`, `skip ${caster} ${name}`, { type: "resolve", spell: id, skip: true }),
  ]);

/** "end sleep", "end sleep goblin 4", "end goblin 4" and "wake goblin 4". */
const ending: Form = (words, scene) => {
  const sleeps = scene.effects.filter(({ name }) => sameName(name, "Sleep"));
  const unnamed = (effects: Scene["effects"], rest: Words) =>
    effects.map((value) => ({ value, rest, cost: rest.length > 0 ? 1 : GUESS }));
  const effects = [
    ...after(keyword(words, "end", "dispel"), (_, rest) => [
      ...naming(rest, scene.effects, ({ name }) => [name]),
      ...unnamed(scene.effects, rest),
    ]),
    ...after(keyword(words, "wake"), (_, rest) => unnamed(sleeps, rest)),
  ];
  return after(effects, ({ id, name, text, targets }, rest) =>
    after(aims(without(rest, "for"), scene), (aim) => {
      const meant = scene.characters.filter((who) =>
        aim.targets.some((target) => target === who.id || target === who.encounter),
      );
      const freed = meant.filter((who) => targets.includes(who.id));
      if (aim !== NO_AIM && freed.length === 0) return [];
      const labels = freed.map(({ label }) => label);
      const title = aim === NO_AIM ? `End ${text}` : `End ${name} for ${listed(labels)}`;
      return [
        doing(title, `end ${name} ${labels.join(", ")}`, {
          type: "end-effect",
          effect: id,
          targets: freed.map((who) => who.id),
        }),
      ];
    }),
  );
};

export const AFTERMATH_FORMS: readonly Form[] = [resolving, skipping, ending];
