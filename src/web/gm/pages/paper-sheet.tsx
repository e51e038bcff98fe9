import type { JSX } from "preact";
import type { PaperSheet, PaperView } from "../../../views/paper.ts";
import type { ItemView } from "../../../views/sheet.ts";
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
  const { magic, mana, wizardry, spells, items, effects } = sheet;
  return (
    <OnePage label={`${sheet.name}’s sheet`}>
      <div class="title">
        <h2>{sheet.name}</h2>
        <p>
          {sheet.summary} · {sheet.scores}
        </p>
      </div>
      {magic && (
        <section>
          <h3>
            Magic {magic.current} of {magic.max}
          </h3>
          <Boxes count={magic.max} left={magic.current} />
          <p>
            {sheet.magicPerPeriod} come back every 6 hours{magic.next && `, next at ${magic.next.at}`}. Saves on{" "}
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
      <div class="lists">
        {spells.length > 0 && <h3>Spells</h3>}
        {spells.map((spell) => (
          <p key={spell.name} class="entry">
            <b>{spell.name}</b> <small>{spell.facts}</small> <span>{costText(spell)}</span>
          </p>
        ))}
        {items.length > 0 && <h3>Items</h3>}
        {items.map((item) => (
          <PrintedItem key={item.name} item={item} />
        ))}
        {effects.length > 0 && <h3>Running</h3>}
        {effects.map(({ text, ends }) => (
          <p key={text} class="entry">
            <b>{text}</b> <span>{ends ? `ends at ${ends.at}` : "until ended"}</span>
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

function PrintedItem({ item }: { readonly item: ItemView }): JSX.Element {
  const several = new Set(item.powers.map(({ odds }) => odds)).size > 1;
  const odds = item.powers.map(
    (power) => `${several ? `${power.name} ` : ""}${power.odds}${power.risksBadMojo ? ", Bad Mojo on 1" : ""}`,
  );
  return (
    <div class="entry item">
      <b>{item.name}</b> <span>{[...new Set(odds)].join("; ") || "unknown"}</span>
      {item.charges === 0 ? <small>empty</small> : item.charges !== null && <Boxes count={item.charges} />}
    </div>
  );
}
