import { derived } from "../basics/memo.ts";
import { grouped } from "../basics/values.ts";
import { SpellBook } from "../lists/spell.ts";
import { Snapshot } from "../log/snapshot.ts";
import { type CampaignInfo, type Character, INFO_ID, type Item, type RecordTypes, type Who } from "./records.ts";

const bookOf = derived((spells: readonly RecordTypes["spells"][]) => new SpellBook(spells));
const byHolder = derived((items: readonly Item[]) => grouped(items, ({ holder }) => holder));
const byEncounter = derived((characters: readonly Character[]) => grouped(characters, ({ encounter }) => encounter));

/** A campaign at one moment. */
export class State extends Snapshot<RecordTypes> {
  get info(): CampaignInfo {
    const info = this.get("tables", INFO_ID);
    if (!info) throw new Error("The campaign has not begun");
    return info;
  }

  get book(): SpellBook<RecordTypes["spells"]> {
    return bookOf(this.all("spells"));
  }

  /** What a character or a hoard holds. */
  itemsOf(holder: number): readonly Item[] {
    return byHolder(this.all("items")).get(holder) ?? [];
  }

  foesOf(encounter: number): readonly Character[] {
    return byEncounter(this.all("characters")).get(encounter) ?? [];
  }

  /** Whether it is a foe of an encounter that is on stage (H8). */
  isOnStage({ encounter }: Character): boolean {
    return this.get("encounters", encounter)?.onStage ?? false;
  }

  isOffStage(character: Character): boolean {
    return character.encounter !== null && !this.isOnStage(character);
  }

  /** Everyone but the retired, and foes who wait off stage. */
  get inPlay(): Character[] {
    return this.all("characters").filter((character) => !character.retired && !this.isOffStage(character));
  }

  /** Whether it has been removed from the campaign. Words never are. */
  isGone({ id }: Who): boolean {
    return id !== null && !this.get("characters", id);
  }

  /** Someone as they are called now, which after a renaming is not as they were aimed at. */
  whoNow(who: Who): Who {
    return { id: who.id, name: this.nameOf(who) };
  }

  /** Those of them who have not been removed, as they are called now. */
  remaining(targets: readonly Who[]): Who[] {
    return targets.flatMap((who) => (this.isGone(who) ? [] : this.whoNow(who)));
  }

  /** The name that someone goes by now. */
  nameOf(who: Who): string {
    return this.get("characters", who.id)?.name ?? who.name;
  }
}
