import type { ReactElement } from "react";
import { useDesk } from "@/components/client/desk-context";
import { Combobox } from "@/components/fields/combobox";
import { MASTER_TITLES } from "@/lib/directory/masters/master";
import { OUTCOME_OPTIONS } from "@/lib/directory/masters/outcome";
import { hasDuty } from "@/lib/platform/access/duties";
import type { ValueAnswer } from "@/lib/transfer/imports/answers";
import type { ImportReport, ValueMatch } from "@/lib/transfer/imports/report";
import { brandPaysFrom, outcomesFrom } from "@/lib/transfer/imports/values/new-masters";
import { countOf } from "@/lib/values/text";
import { Tick } from "../controls";
import { Fold } from "../section";
import { TargetPicker } from "../target-picker";
import type { Answering } from "../use-file-import";

/** What has to be known of a status or a warranty type that is about to be created. */
function NewMasterQuestion({
  match,
  answers,
  answer,
}: Answering & { match: ValueMatch }): ReactElement | null {
  const { kind, target: name, isNew } = match;
  const others = <Item extends { name: string }>(items: Item[]): Item[] =>
    items.filter((item) => item.name !== name);
  const hasAccounts = hasDuty(useDesk(), "accounts");
  if (isNew && kind === "warranty" && hasAccounts) {
    return (
      <Tick
        checked={brandPaysFrom(answers.brandPays)(name)}
        onChange={(pays) => answer({ brandPays: [...others(answers.brandPays), { name, pays }] })}
      >
        The brand pays for {name}
      </Tick>
    );
  }
  if (!isNew || kind !== "jobStatus") return null;
  return (
    <Combobox
      aria-label={`Outcome of ${name}`}
      options={OUTCOME_OPTIONS.map(({ value, label }) => ({
        value,
        label: `Its calls are ${label.toLowerCase()}`,
      }))}
      value={outcomesFrom(answers.closes)(name)}
      onChange={(outcome) => outcome && answer({ closes: [...others(answers.closes), { name, outcome }] })}
    />
  );
}

function Matches({ matches, ...answering }: Answering & { matches: ValueMatch[] }): ReactElement {
  const { values } = answering.answers;
  return (
    <ul className="grid gap-x-8 gap-y-2 rounded-md border p-3 md:grid-cols-2">
      {matches.map((match) => {
        const { kind, written, rows } = match;
        const isSame = (other: ValueAnswer): boolean => other.kind === kind && other.written === written;
        const choose = (target: string): void =>
          answering.answer({
            values: [...values.filter((other) => !isSame(other)), { kind, written, target }],
          });
        return (
          <li key={`${kind} ${written}`} className="grid grid-cols-2 items-start gap-3">
            <div>
              <div className="wrap-anywhere">{written}</div>
              <div className="text-muted-foreground text-xs">
                {MASTER_TITLES[kind]}, {countOf(rows, "row")}
              </div>
            </div>
            <div className="min-w-0 space-y-1">
              <TargetPicker value={values.find(isSame) ?? match} onChange={choose} />
              <NewMasterQuestion match={match} {...answering} />
            </div>
          </li>
        );
      })}
    </ul>
  );
}

/** The file's words that are not ours. Those that the source has had before are folded away. */
export function ValueMatches({ report, ...answering }: Answering & { report: ImportReport }): ReactElement {
  const isSettled = ({ basis, isNew }: ValueMatch): boolean => basis === "memory" && !isNew;
  const fresh = report.values.filter((match) => !isSettled(match));
  const remembered = report.values.filter(isSettled);
  return (
    <>
      {fresh.length > 0 && (
        <Fold
          title="New words"
          count={fresh.length}
          note="Check what each stands for. The source remembers it."
        >
          <Matches matches={fresh} {...answering} />
        </Fold>
      )}
      {remembered.length > 0 && (
        <Fold title="Remembered words" count={remembered.length} folded>
          <Matches matches={remembered} {...answering} />
        </Fold>
      )}
    </>
  );
}
