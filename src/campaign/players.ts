import { derived } from "../basics/memo.ts";
import type { RuleId } from "../rules/rulebook.ts";
import type { Sum } from "../rules/sum.ts";
import type { Working } from "./entry.ts";
import type { Aimed, Character, Who } from "./records.ts";
import type { State } from "./state.ts";

/** What the players of a set of characters may know, at one moment. Each event's `told` is built from it. */
export class Players {
  constructor(
    readonly state: State,
    private readonly plays: (character: Character) => boolean,
  ) {}

  /** Whether it is one of their own characters, whose actions they are told. */
  own(who: Pick<Who, "id"> | null): boolean {
    const character = this.state.get("characters", who?.id ?? null);
    return character !== undefined && this.plays(character);
  }

  /** Whether it is a foe on stage. They see it conjure and fall, and no number of its sheet. */
  face(who: Pick<Who, "id"> | null): boolean {
    const character = this.state.get("characters", who?.id ?? null);
    return character !== undefined && !this.plays(character) && this.state.isOnStage(character);
  }

  /** Whether they know the name. Free text is as public as the action that it was typed into. */
  know(who: Pick<Who, "id">): boolean {
    if (who.id === null || this.own(who) || this.face(who)) return true;
    return this.state.get("characters", who.id)?.shown ?? this.state.get("hoards", who.id)?.found ?? false;
  }

  /** A character knows that he aimed at someone, even if the players may not be told whom, or how many. */
  aimedAt(targets: readonly Who[]): Who[] {
    const known = targets.flatMap((who) => this.named(who) ?? []);
    return known.length < targets.length ? [...known, { id: null, name: "someone" }] : known;
  }

  /** Unless the GM has said otherwise, they see what their own characters cause, and what a foe on stage does to them. */
  see({ secrecy, caster, targets }: Aimed): boolean {
    if (secrecy === "felt") return targets.some((target) => this.own(target));
    return secrecy === null ? this.own(caster) : secrecy === "shown";
  }

  /** Whether they may know how long it lasts. A foe's duration would give its level away, even once the foe is gone. */
  knowEnd({ secrecy, caster }: Aimed): boolean {
    if (secrecy === "felt") return false;
    return caster?.id == null || this.own(caster) || this.state.get("characters", caster.id)?.encounter === null;
  }

  /** Something that they see, without the names that they do not know. */
  view({ name, caster, targets, unnamed }: Aimed): Aimed {
    const open = (who: Who | null): Who | null =>
      who && who.id !== null && unnamed.includes(who.id) && !this.own(who) ? null : this.named(who);
    return {
      name,
      caster: open(caster),
      targets: targets.flatMap((who) => open(who) ?? []),
      secrecy: null,
      unnamed: [],
    };
  }

  strangersIn({ caster, targets }: Pick<Aimed, "caster" | "targets">): number[] {
    return [caster, ...targets].flatMap((who) => (who && who.id !== null && !this.know(who) ? who.id : []));
  }

  private named(who: Who | null): Who | null {
    return who && this.know(who) ? this.state.whoNow(who) : null;
  }
}

const isSeated = ({ seat }: Character): boolean => seat !== null;

/** Everyone with a seat. Nothing wider than this ever reaches a phone. */
export const seatedPlayers = derived((state: State) => new Players(state, isSeated));

export const isHero = ({ npc, encounter }: Pick<Character, "npc" | "encounter">): boolean => !npc && encounter === null;

/** The party, with seats or without. It is for what the GM hands over in person: paper, a recap, a bot's post. */
export const isInParty = (character: Character): boolean => isSeated(character) || isHero(character);

export const partyPlayers = derived((state: State) => new Players(state, isInParty));

const OWN_SUMS: readonly RuleId[] = ["I3", "M4", "M5", "B1", "B6", "W3", "W8", "W14", "T4", "H4"];

/** The sums that rest on the actor's own sheet. Odds against a target are open only if `targetIsOpen`. */
export const openSums = (sums: readonly Sum[], targetIsOpen = false): Sum[] =>
  sums.filter(({ rule }) => OWN_SUMS.includes(rule) || (rule === "B4" && targetIsOpen));

/** The working of an action by one of the players' own characters, and none of anyone else's. */
export function ownWorking(
  { rolls, sums, rules, forced, remarks }: Working,
  { who }: { readonly who: Who },
  players: Players,
): Partial<Working> {
  return players.own(who) ? { rolls, sums: openSums(sums), rules, forced, remarks } : {};
}
