import { isHero, partyPlayers } from "../campaign/players.ts";
import type { Character } from "../campaign/records.ts";
import type { State } from "../campaign/state.ts";
import { HIGHEST_SPELL_LEVEL } from "../rules/hero.ts";
import { magicPerPeriod } from "../rules/magic/pool.ts";
import { planImprovement } from "../rules/magic/rolls.ts";
import { hasWizardry, RESTED } from "../rules/sheet.ts";
import { formatClock } from "../rules/time.ts";
import { plainCasting, planCasting } from "../rules/wizardry/casting.ts";
import { type CardSection, rulesCard } from "../text/rules-card.ts";
import { type PlayerSheet, playerSheet } from "./seat-sheet.ts";

export interface Rung {
  readonly level: number;
  readonly mana: number;
  readonly magic: number;
  readonly rounds: number;
  /** Whether it is out of his reach even when rested. */
  readonly beyond: boolean;
}

export interface PaperSheet extends PlayerSheet {
  readonly id: number;
  readonly isHero: boolean;
  readonly magicPerPeriod: number;
  readonly improves: number;
  readonly ladder: readonly Rung[];
}

export interface PaperView {
  readonly campaign: string;
  readonly clock: string;
  readonly sheets: readonly PaperSheet[];
  readonly card: readonly CardSection[];
}

function ladderOf({ info }: State, wizard: Character): Rung[] {
  const rested = { ...wizard, ...RESTED, metal: "off" } as const;
  return Array.from({ length: HIGHEST_SPELL_LEVEL }, (_, index) => {
    const { mana, magic, rounds, refusals } = planCasting(info.settings, rested, plainCasting(index + 1), info.now);
    return { level: index + 1, mana, magic, rounds, beyond: refusals.length > 0 };
  });
}

const isRankAndFile = ({ encounter, learned, prepared }: Character): boolean =>
  encounter !== null && learned.length + prepared.length === 0;

/** Paper goes to the players, so a sheet is made from the player's view. */
export function paperView(state: State): PaperView {
  const { name, now, settings } = state.info;
  const sheets = state
    .all("characters")
    .filter((character) => !character.retired && !isRankAndFile(character))
    .map((character) => ({
      ...playerSheet(partyPlayers(state), character),
      id: character.id,
      isHero: isHero(character),
      magicPerPeriod: magicPerPeriod(character),
      improves: planImprovement(settings, character.magic ?? 0).total,
      ladder: hasWizardry(character) ? ladderOf(state, character) : [],
    }));
  return { campaign: name, clock: formatClock(now), sheets, card: rulesCard(settings) };
}
