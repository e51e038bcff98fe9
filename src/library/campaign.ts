import type { Action, ActionType } from "../campaign/actions.ts";
import { act, type Preview, preview } from "../campaign/campaign.ts";
import type { EventOf, EventOfAction } from "../campaign/events.ts";
import { findCharacter } from "../campaign/find.ts";
import { type Founding, found } from "../campaign/founding.ts";
import { type LogLine, readLog } from "../campaign/history/lines.ts";
import { MemoryLedger } from "../campaign/ledger.ts";
import { type CampaignStatus, type CharacterStatus, campaignStatus, characterStatus } from "../campaign/status.ts";
import type { Dice } from "../dice/dice.ts";
import type { ItemKind } from "../lists/item.ts";
import type { Spell } from "../lists/spell.ts";
import type { Settings } from "../rules/settings.ts";
import { playersTexts, type Result, resultOf } from "../views/lines.ts";
import { recapOf } from "../views/recap.ts";
import { diceFrom } from "./dice.ts";

export interface CampaignOptions extends Founding {
  /** Makes the rolled dice repeatable. */
  readonly seed?: number;
}

/** The events that are only ever told to players, in place of another. */
type ToldOnly = EventOf<"foeMagic" | "tried" | "itemRevealed" | "appeared">;

interface ForPlayers {
  /** What is safe to post to the party's players, or null if they learn nothing. `text` is the GM's, secrets and all. */
  readonly playersText: string | null;
}

export type ResultOf<Type extends ActionType> = Result<Exclude<EventOfAction<Type>, ToldOnly>> & ForPlayers;

/** The faces of real dice in the order that the rules need them, and the totals of durations and amounts. */
export interface RealDice {
  readonly faces?: readonly number[];
  readonly totals?: readonly number[];
}

/** A campaign in memory, under the same rules as the table and the command line. All that it returns is a copy. */
export class Campaign {
  readonly #ledger = new MemoryLedger();
  readonly #dice: Dice;

  constructor({ seed, ...founding }: CampaignOptions = {}) {
    this.#dice = diceFrom(seed);
    found(this.#ledger, founding, { at: Date.now() });
  }

  /** Plays an action, with any real dice. Throws a `ConjuryError`, and changes nothing, if it cannot. */
  act<Asked extends Action>(action: Asked, real: readonly number[] | RealDice = []): ResultOf<Asked["type"]> {
    const { faces, totals = [] }: RealDice = Array.isArray(real) ? { faces: real } : (real as RealDice);
    const thrown = totals.map((total) => ({ total }));
    const entry = act(this.#ledger, action, { dice: this.#dice, at: Date.now(), faces, thrown });
    const [playersText] = playersTexts(this.#ledger, [entry]);
    return { ...structuredClone(resultOf(entry)), playersText } as ResultOf<Asked["type"]>;
  }

  /** The sums, dice and refusals that an action would meet. */
  preview(action: Action): Preview {
    return preview(this.#ledger, action);
  }

  status(): CampaignStatus;
  status(name: string): CharacterStatus;
  status(name?: string): CampaignStatus | CharacterStatus {
    const { state } = this.#ledger;
    return name === undefined ? campaignStatus(state) : characterStatus(state, findCharacter(state, name));
  }

  /** The latest entries, oldest first. */
  log(limit = 50): (Result & ForPlayers & Pick<LogLine, "undone" | "takenBack">)[] {
    const lines = readLog(this.#ledger, { limit });
    const texts = playersTexts(
      this.#ledger,
      lines.map(({ entry }) => entry),
    );
    return lines
      .map(({ entry, undone, takenBack }, place) => ({
        ...structuredClone(resultOf(entry)),
        playersText: undone ? null : (texts[place] ?? null),
        undone,
        takenBack,
      }))
      .reverse();
  }

  /** The latest evening as the party's players know it, in Markdown, less the actions of those named. */
  recap(without: readonly string[] = []): string {
    return recapOf(this.#ledger, { without: without.map((name) => findCharacter(this.#ledger.state, name).id) }).text;
  }

  get settings(): Settings {
    return { ...this.#ledger.state.info.settings };
  }

  get spells(): readonly Spell[] {
    return structuredClone(this.#ledger.state.all("spells"));
  }

  get items(): readonly ItemKind[] {
    return structuredClone(this.#ledger.state.all("catalogue"));
  }
}
