import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { RuleId } from "../../rules/rulebook.ts";
import type { SumText } from "../../text/sums.ts";
import type { LineView, ReportView } from "../../views/lines.ts";
import { kept } from "./kept.ts";
import type { RuleTexts } from "./rule-texts.tsx";

export function Sums({ sums }: { readonly sums: readonly SumText[] }): JSX.Element | null {
  if (sums.length === 0) return null;
  return (
    <dl class="sums">
      {sums.map(({ label, total, terms }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class="total">{total}</dd>
          <dd class="terms">
            {terms.map((term) => (
              <span key={term.label}>
                {term.label}
                {terms.length > 1 && (
                  <>
                    : <b>{term.value}</b>
                  </>
                )}
              </span>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

const ruleTexts = signal<typeof RuleTexts | null>(null);

/** The rulebook is a tenth of a phone's first load, so it is fetched when a rule is first asked for. */
export function Rules({ ids }: { readonly ids: readonly RuleId[] }): JSX.Element {
  const Texts = ruleTexts.value;
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => {
    import("./rule-texts.tsx").then(
      (loaded) => {
        ruleTexts.value = loaded.RuleTexts;
      },
      () => setFailed(true),
    );
  }, []);
  if (Texts) return <Texts ids={ids} />;
  return (
    <p class="rule">{failed ? "The rules could not be loaded. Reload this page once the table is in reach." : "…"}</p>
  );
}

interface FoldProps {
  readonly summary: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Something one tap away, which is not drawn until it is opened. */
export function Fold({ summary, class: kind = "fold", children }: FoldProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class={kind} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div class="stack tight">{children}</div>}
    </details>
  );
}

interface ReportProps {
  readonly report: ReportView;
  /** Small print under the sentence. */
  readonly marks?: string;
  /** Where there is room, a long summary is not put behind its gist. */
  readonly whole?: boolean;
  /** Shown above the working. */
  readonly children?: ComponentChildren;
}

export const briefly = ({ gist, summary }: ReportView): readonly string[] => gist ?? summary;

function Asides({ lines }: { readonly lines: readonly string[] }): JSX.Element | null {
  return lines.length > 0 ? <span class="aside">{lines.join("\n")}</span> : null;
}

/** A result as one sentence, with its sum and its rule one tap away. */
export function Report({ report, marks, whole = false, children }: ReportProps): JSX.Element {
  const gist = whole ? null : report.gist;
  const head = (
    <span class="said">
      <span class="sentence">{report.text}</span>
      <Asides lines={gist ?? report.summary} />
      {marks && <small>{marks}</small>}
    </span>
  );
  if (!children && !gist && report.rules.length + report.rolls.length === 0) return <div class="report">{head}</div>;
  return (
    <Fold class="report" summary={head}>
      {gist && <Asides lines={report.summary} />}
      {children}
      {report.forced.map((reason) => (
        <p key={reason}>Forced, though {reason}.</p>
      ))}
      {report.rolls.map((roll) => (
        <p key={roll}>Rolled {roll}</p>
      ))}
      <Sums sums={report.sums} />
      <Rules ids={report.rules} />
    </Fold>
  );
}

export const diceMark = ({ dice }: LineView): string | null => dice && (dice === "real" ? "real dice" : "app’s dice");

export const smallPrint = (marks: readonly (string | false | null)[]): string => marks.filter(Boolean).join(" · ");

/** The small print of a line of the public log. */
export const lineMarks = (line: LineView): string =>
  smallPrint([line.clock, diceMark(line), line.forced.length > 0 && "forced", line.struck]);

export const lineClass = ({ tone, struck, isNote, isTime }: LineView): string =>
  `${tone}${struck ? " struck" : ""}${isNote ? " note" : ""}${isTime ? " time" : ""}`;

export const LogLine = kept(({ line }: { readonly line: LineView }) => (
  <li class={lineClass(line)}>
    <Report report={line} marks={lineMarks(line)} />
  </li>
));
