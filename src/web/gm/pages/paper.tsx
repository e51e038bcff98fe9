import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RULEBOOK } from "../../../rules/rulebook.ts";
import type { PaperView } from "../../../views/paper.ts";
import { Chips, toggled } from "../../shared/fields.tsx";
import { useAnswer } from "../../shared/hooks.ts";
import { Problem } from "../../shared/notices.tsx";
import { campaign } from "../campaign.ts";
import { OnePage } from "./one-page.tsx";
import { PrintedSheet } from "./paper-sheet.tsx";
import "./paper.css";

const CARD = 0;

export function PaperPage(): JSX.Element {
  const { answer: paper, failure } = useAnswer("paper", {}, [campaign("lastEntry")]);
  const [picked, pick] = useState<readonly number[]>();
  const sheets = paper?.sheets ?? [];
  const chosen = picked ?? [CARD, ...sheets.filter(({ isHero }) => isHero).map(({ id }) => id)];
  return (
    <div class="page paper stack">
      <div class="stack on-screen">
        <div class="row spread">
          <h1>Paper</h1>
          <button type="button" class="primary" onClick={() => print()}>
            Print
          </button>
        </div>
        <Chips
          label="One page each, on A4 or Letter. Sheets hold no secrets."
          options={[[CARD, "Rules card"], ...sheets.map(({ id, name }) => [id, name] as const)]}
          chosen={chosen}
          onPick={(id) => pick(toggled(chosen, id))}
        />
        <Problem of={failure} />
      </div>
      {paper &&
        sheets
          .filter(({ id }) => chosen.includes(id))
          .map((sheet) => <PrintedSheet key={sheet.id} sheet={sheet} paper={paper} />)}
      {paper && chosen.includes(CARD) && <RulesCard paper={paper} />}
    </div>
  );
}

const MARKS = { text: "", reading: "†", ruling: "‡", 1981: "¶", RuneQuest: "§" };

function RulesCard({ paper }: { readonly paper: PaperView }): JSX.Element {
  return (
    <OnePage label="Rules card">
      <div class="title">
        <h2>The rules of magic</h2>
        <p>{paper.campaign}</p>
      </div>
      <div class="two-columns">
        {paper.card.map(({ title, points }) => (
          <section key={title}>
            <h3>{title}</h3>
            {points.map(({ rule, text }) => (
              <p key={rule}>
                <b>{RULEBOOK[rule].title}.</b> {text}{" "}
                <small>
                  {rule}
                  {MARKS[RULEBOOK[rule].basis]}
                </small>
              </p>
            ))}
          </section>
        ))}
      </div>
      <small>
        † Our reading of a damaged or unclear passage. ‡ Our ruling where the authors are silent. § After RuneQuest,
        mostly its later editions. ¶ After the 1981 game. The numbers are this campaign’s.
      </small>
    </OnePage>
  );
}
