import { BadInput } from "../../errors.ts";
import { findNamed } from "../../lists/names.ts";
import { pointsOf, type Spell } from "../../lists/spell.ts";
import { planLearning } from "../../rules/battle/learning.ts";
import { applying } from "../../rules/refusal.ts";
import { unlessMagical, unlessWizard } from "../../rules/sheet.ts";
import { sameName } from "../../rules/words.ts";
import type { Asked } from "../actions.ts";
import type { Event } from "../events.ts";
import { findCharacter, findSpellToCast } from "../find.ts";
import type { Play } from "../play.ts";
import { type Learned, whoIs } from "../records.ts";

export const learnedCopy = ({ name, list, level, range, duration, battle }: Spell, points: number | null): Learned => ({
  spell: { name, list, level, range, duration, about: "", battle },
  points,
});

export function learn(play: Play, action: Asked<"learn">): Event {
  const pupil = findCharacter(play.state, action.who);
  const found = findSpellToCast(play.state, pupil, action.spell);
  const { name, battle } = found;
  const place = pupil.learned.findIndex(({ spell }) => sameName(spell.name, name));
  const points = battle && pointsOf(name, battle, action.points, 1);
  if (points === null) {
    if (action.points !== undefined) throw new BadInput(`${name} is Wizardry, which has no points.`);
    play.allow(pupil.name, applying(unlessWizard(pupil), unlessMagical(pupil)));
  } else {
    const others = pupil.learned.filter(({ spell }, index) => index !== place && !play.state.book.isWizardry(spell));
    const { mind, refusals } = planLearning(
      pupil,
      others.reduce((total, each) => total + (each.points ?? 0), 0),
      points,
    );
    play.allow(pupil.name, refusals);
    play.sums.push(mind);
  }
  const lesson = learnedCopy(found, points);
  play.save({ ...pupil, learned: place < 0 ? [...pupil.learned, lesson] : pupil.learned.with(place, lesson) });
  return { type: "learned", who: whoIs(pupil), spell: name, points };
}

export function forget(play: Play, action: Asked<"forget">): Event {
  const pupil = findCharacter(play.state, action.who);
  const spells = pupil.learned.map(({ spell }) => spell);
  const spell = findNamed(spells, action.spell, `${pupil.name} has learned no spell called`);
  play.save({ ...pupil, learned: pupil.learned.filter((each) => each.spell !== spell) });
  return { type: "forgot", who: whoIs(pupil), spell: spell.name };
}
