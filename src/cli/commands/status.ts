import { listed } from "../../basics/words.ts";
import { findCharacter } from "../../campaign/find.ts";
import { chargesText, impactText, itemText, names } from "../../campaign/phrases.ts";
import type { Character } from "../../campaign/records.ts";
import type { State } from "../../campaign/state.ts";
import { campaignStatus, characterStatus } from "../../campaign/status.ts";
import { formatClock } from "../../rules/time.ts";
import { bareCard, type CardView, type GmItemView } from "../../views/gm.ts";
import { oddsOf } from "../../views/item-odds.ts";
import { spellsOnSheet } from "../../views/spells.ts";
import { currentText, type Timer, timerIf, timerTo } from "../../views/timers.ts";
import type { CommandSpec } from "../command.ts";
import { styled } from "../terminal.ts";

const row = (label: string, ...parts: (string | false | null)[]): string =>
  `  ${label.padEnd(7)} ${parts.filter(Boolean).join(" · ")}`;

const when = (timer: Timer): string => `in ${timer.in} (${timer.at})`;

const effectRow = (text: string, ends: Timer | null): string =>
  row("Effect", text, ends ? `ends ${when(ends)}` : "until ended");

function itemRow(item: GmItemView): string {
  const { looksLike } = item.record;
  const usable = item.charges !== 0;
  const risky = usable && item.powers.some(({ risksBadMojo }) => risksBadMojo);
  const charges = item.charges !== null && chargesText(item.charges, item.singleUse);
  return row(
    "Item",
    item.name,
    looksLike && `unidentified, “${looksLike}”`,
    charges,
    item.record.worn ? "worn" : usable && oddsOf(item),
    item.record.note,
    item.record.sharedNote,
    risky && "risks Bad Mojo",
  );
}

function poolRows({ hp, down, magic, mana, wizardry }: Omit<CardView, "spells">): (string | false | null)[] {
  const fumble =
    wizardry && wizardry.fumbleChance > 0 && `${wizardry.fumbleChance}% (${wizardry.fumbleCauses.join(", ")})`;
  return [
    hp && row("Hits", `${hp.current} of ${hp.max}`, down && styled("red", "down")),
    magic &&
      row(
        "Magic",
        styled("magenta", `${magic.current} of ${magic.max}`),
        magic.next && `+${magic.gains} ${when(magic.next)}`,
        `saves on ${magic.save}%`,
      ),
    mana &&
      row(
        "Mana",
        styled("cyan", `${mana.left} of ${mana.max}`),
        `${mana.usable} usable`,
        mana.returns && `returns ${when(mana.returns)}`,
        `spells to level ${wizardry?.topLevel}`,
      ),
    fumble && row("Fumble", styled("red", fumble)),
    wizardry?.insulated === true && row("Metal", "insulated"),
    wizardry?.meditating === true && row("Now", `meditating, ${wizardry.owed} to go`),
    wizardry?.conjuring
      ? row("Now", `conjuring ${wizardry.conjuring.spell}`, `lands ${when(wizardry.conjuring.lands)}`)
      : null,
  ];
}

function sheetLines(state: State, character: Character, withSpells: boolean): string[] {
  const card = bareCard(state, character);
  const marks = [card.summary, card.scores, character.npc && "NPC", character.retired && "retired"].filter(Boolean);
  const spells = withSpells ? spellsOnSheet(state, character) : [];
  return [
    `${styled("bold", card.name)}  ${styled("dim", marks.join(" · "))}`,
    ...poolRows(card),
    ...spells.map((spell) =>
      row(
        "Spell",
        spell.name,
        spell.mana > 0 && `${spell.mana} Mana`,
        spell.magic > 0 && `${spell.magic} Magic`,
        spell.barred,
        spell.about,
      ),
    ),
    ...card.items.map(itemRow),
    ...card.effects.map(({ text, ends }) => effectRow(text, ends)),
    ...state
      .all("unresolved")
      .map(
        (spell) =>
          spell.caster.id === character.id &&
          row("Resolve", spell.name, impactText(spell), `lapses ${when(timerTo(spell.lapsesAt, state.info))}`),
      ),
    character.note && row("Note", character.note),
    character.sharedNote && row("Shared", character.sharedNote),
  ].filter((line) => typeof line === "string" && line !== "") as string[];
}

function campaignLines(state: State): string[] {
  const { info } = state;
  const playing = state.inPlay;
  const retired = state.all("characters").filter((character) => character.retired);
  const loose = state
    .all("effects")
    .filter(({ caster, targets }) => ![caster, ...targets].some((who) => playing.some(({ id }) => id === who?.id)));
  return [
    styled("bold", `${formatClock(info.now)}${info.fighting ? ", in a fight" : ""}`),
    ...loose.map((effect) => effectRow(currentText(state, effect), timerIf(effect.endsAt, info))),
    ...state.all("reminders").map(({ name, dueAt }) => row("Due", name, when(timerTo(dueAt, info)))),
    ...playing.flatMap((character) => ["", ...sheetLines(state, character, false)]),
    ...state
      .all("encounters")
      .flatMap(({ id, name, onStage }) =>
        onStage ? [] : ["", `Off stage: ${name}, with ${names(state.foesOf(id)) || "nobody"}`],
      ),
    ...state
      .all("hoards")
      .flatMap(({ id, name, found }) => [
        "",
        `${found ? "Found" : "Hidden"}: ${name}, with ${listed(state.itemsOf(id).map(itemText)) || "nothing"}`,
      ]),
    ...(retired.length > 0 ? ["", `Retired: ${retired.map(({ name }) => name).join(", ")}`] : []),
    ...(playing.length === 0 ? ["No characters yet. Add one with: conjury add NAME"] : []),
  ];
}

export const STATUS_COMMAND: CommandSpec = {
  usage: "status [name]",
  summary: "Show the clock and every sheet, or one sheet in full",
  example: "status Zoot",
  async run(session, [name]) {
    const { state } = session.campaign();
    if (name === undefined)
      return { json: session.json ? campaignStatus(state) : {}, text: () => campaignLines(state) };
    const character = findCharacter(state, name);
    return { json: characterStatus(state, character), text: () => sheetLines(state, character, true) };
  },
};
