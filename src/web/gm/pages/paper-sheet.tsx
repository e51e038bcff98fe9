import type { JSX } from "preact";
import { counted } from "../../../basics/words.ts";
import type { PaperSheet, PaperView } from "../../../views/paper.ts";
import type { PrayersView } from "../../../views/seat-sheet.ts";
import type { ItemView, PowerView } from "../../../views/sheet.ts";
import { Does } from "../../shared/acting.tsx";
import { costText } from "../../shared/vitals.tsx";
import { OnePage } from "./one-page.tsx";

const MOST_BOXES = 30;
/** More than ever fit: those that do not are cut off. */
const PENCIL_LINES = 30;

const upTo = (count: number): number[] => [...Array(count).keys()];

/** Boxes to tick off in pencil, with those already spent crossed through. */
function Boxes({ count, left = count }: { readonly count: number; readonly left?: number }): JSX.Element {
  if (count > MOST_BOXES) return <span class="blank">{left} left:</span>;
  return (
    <span class="boxes">
      {upTo(count).map((box) => (
        <i key={box} class={box < left ? "" : "spent"} />
      ))}
    </span>
  );
}

const Blank = ({ children }: { readonly children: string }): JSX.Element => <span class="blank">{children}</span>;

export function PrintedSheet({ sheet, paper }: { readonly sheet: PaperSheet; readonly paper: PaperView }): JSX.Element {
  const { hp, prayers, magic, mana, wizardry, spells, items, effects } = sheet;
  return (
    <OnePage label={`${sheet.name}’s sheet`}>
      <div class="title">
        <h2>{sheet.name}</h2>
        <p>
          {sheet.summary} · {sheet.scores}
        </p>
      </div>
      {sheet.sharedNote && <p class="shared-note">{sheet.sharedNote}</p>}
      {hp && (
        <section>
          <h3>
            Hit points {hp.current} of {hp.max}
          </h3>
          <Boxes count={hp.max} left={hp.current} />
        </section>
      )}
      {magic && (
        <section>
          <h3>
            Magic {magic.current} of {magic.max}
          </h3>
          <Boxes count={magic.max} left={magic.current} />
          <p>
            Regains {sheet.magicPerPeriod} every 6 hours{magic.next && `, next at ${magic.next.at}`}. Saves on{" "}
            {magic.save}% at present. Improves on {sheet.improves}%.
          </p>
          <Blank>Next at:</Blank>
        </section>
      )}
      {mana && wizardry && (
        <section>
          <h3>
            Mana {mana.left} of {mana.max}
          </h3>
          <p>
            Each point of current Magic controls 10, so {mana.usable} is usable.{" "}
            {mana.returns && `All of it returns at ${mana.returns.at}. `}
            {wizardry.insulated ? "Insulated by metal. " : "Free of metal. "}
            {wizardry.owed && `Owes ${wizardry.owed} of meditation. `}
            {wizardry.conjuring &&
              `Conjuring ${wizardry.conjuring.spell}, which lands at ${wizardry.conjuring.lands.at}. `}
            {wizardry.fumbleChance > 0 &&
              `Fumble chance ${wizardry.fumbleChance}%: ${wizardry.fumbleCauses.join(", ")}.`}
          </p>
          <div class="blanks">
            <Blank>Mana left:</Blank>
            <Blank>Returns at:</Blank>
            <Blank>Meditation owed:</Blank>
          </div>
          <Ladder sheet={sheet} />
        </section>
      )}
      {prayers && prayers.levels.length > 0 && <Prepared prayers={prayers} />}
      <div class="lists">
        {spells.length > 0 && <h3>Spells</h3>}
        {spells.map((spell) => (
          <p key={spell.name} class="entry">
            <b>{spell.name}</b> <small>{spell.facts}</small> <span>{costText(spell)}</span> <Does of={spell} />
          </p>
        ))}
        {items.length > 0 && <h3>Items</h3>}
        {items.map((item) => (
          <PrintedItem key={item.name} item={item} />
        ))}
        {effects.length > 0 && <h3>Running</h3>}
        {effects.map(({ key, ref, text, points, ends }) => (
          <p key={key} class="entry">
            <b>{text}</b> {points !== null && <small>{counted(points, "point")}</small>}{" "}
            <span>{ends ? `ends at ${ends.at}` : ref !== null && "until ended"}</span>
          </p>
        ))}
      </div>
      <section class="pencil">
        <h3>Effects and notes</h3>
        {upTo(PENCIL_LINES).map((line) => (
          <hr key={line} />
        ))}
      </section>
      <small>
        {paper.campaign}, as of {paper.clock}
      </small>
    </OnePage>
  );
}

function Ladder({ sheet }: { readonly sheet: PaperSheet }): JSX.Element {
  const titles = { level: "Level", mana: "Mana", magic: "Magic", rounds: "Rounds" } as const;
  return (
    <table class="ladder">
      <tbody>
        {(["level", "mana", "magic", "rounds"] as const).map((field) => (
          <tr key={field}>
            <th scope="row">{titles[field]}</th>
            {sheet.ladder.map((rung) => (
              <td key={rung.level}>{rung.beyond && field !== "level" ? "–" : rung[field]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Prepared({ prayers }: { readonly prayers: PrayersView }): JSX.Element {
  return (
    <section>
      <h3>Prepared</h3>
      {prayers.levels.map(({ level, places, filled }) => (
        <div key={level} class="prepared">
          <b>Level {level}</b>
          {upTo(Math.max(places, filled.length)).map((place) => (
            <span key={place} class={filled[place] ? "" : "free"}>
              <Boxes count={1} left={filled[place]?.spent ? 0 : 1} /> {filled[place]?.name}
            </span>
          ))}
        </div>
      ))}
    </section>
  );
}

const oddsText = ({ odds, risksBadMojo }: PowerView): string => `${odds}${risksBadMojo ? ", Bad Mojo on 1" : ""}`;

function PrintedItem({ item }: { readonly item: ItemView }): JSX.Element {
  const { name, about, powers, charges, worn, sharedNote } = item;
  const only = powers.length === 1 ? powers[0] : undefined;
  const use = only && `${oddsText(only)}${only.cost === 1 ? "" : ` · ${counted(only.cost, "charge")} a use`}`;
  return (
    <div class="entry item">
      <b>{name}</b> <span>{worn ? "worn or wielded" : powers.length === 0 ? "unknown" : use}</span>
      <Does of={only ?? { about, impact: "" }} />
      {!only &&
        powers.map((power) => (
          <p key={power.name} class="power">
            <b>{power.name}</b> {counted(power.cost, "charge")} · {oddsText(power)} <Does of={power} />
          </p>
        ))}
      {sharedNote && <p class="shared-note">{sharedNote}</p>}
      {charges === 0 ? <small>empty</small> : charges !== null && <Boxes count={charges} />}
    </div>
  );
}
