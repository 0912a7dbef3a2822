import type { ReactElement } from "react";
import { useDesk } from "@/components/client/desk-context";
import { Button } from "@/components/ui/button";
import { hasDuty } from "@/lib/platform/access/duties";
import type { ImportReport } from "@/lib/transfer/imports/report";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { DATE_ORDERS, KNOWN_CALLS, Picker, Tick } from "../controls";
import type { Drafting } from "../use-draft";
import type { Answering } from "../use-file-import";

const NEW_SOURCE = "new";

type Props = Answering & { drafting: Drafting };

function SourcePicker({ drafting, answers, answer }: Props): ReactElement {
  const { source, sources, pickSource } = drafting;
  const options = sources.map(({ id, name }) => ({ value: String(id), label: name }));
  const newLabel = source ? "A new source" : `${answers.source?.name} (new)`;
  return (
    <Picker
      label="Source"
      options={[...options, { value: NEW_SOURCE, label: newLabel }]}
      value={String(source?.id ?? NEW_SOURCE)}
      onChange={(picked) => pickSource(sources.find(({ id }) => String(id) === picked))}
      onCreate={(sourceName) => {
        answer({ sourceName });
        pickSource();
      }}
    />
  );
}

export function RivalSources({
  drafting: { rivals, pickSource },
}: {
  drafting: Drafting;
}): ReactElement | null {
  if (!rivals) return null;
  return (
    <div className="flex flex-wrap items-center gap-2 rounded-md border border-warning/40 bg-warning-tint p-3">
      <h3 className="font-medium">Whose file is this?</h3>
      {rivals.map((source) => (
        <Button key={source.id} variant="outline" onClick={() => pickSource(source)}>
          {source.name}
        </Button>
      ))}
    </div>
  );
}

export function ReadingOptions(props: Props): ReactElement {
  const { drafting, answers, answer } = props;
  const { sheets, plan } = drafting.draft;
  return (
    <div className="flex gap-x-6 gap-y-2 max-md:flex-col md:flex-wrap">
      <SourcePicker {...props} />
      {sheets.length > 1 && (
        <Picker
          label="Sheet"
          options={sheets.map((sheet) => ({ value: sheet, label: sheet }))}
          value={plan.sheet}
          onChange={drafting.pickSheet}
        />
      )}
      <Picker
        label="Known calls"
        options={KNOWN_CALLS}
        value={answers.mode.update ? "update" : "skip"}
        onChange={(picked) =>
          answer({ update: picked === "update", reopen: false, overwrite: false, accepted: [] })
        }
      />
      <Picker
        label="Date order"
        options={DATE_ORDERS}
        value={plan.dateOrder}
        onChange={drafting.pickDateOrder}
      />
      {!!plan.hiddenRows && (
        <Tick
          checked={plan.choices?.skipHidden ?? false}
          onChange={(skipHidden) => drafting.revise((choices) => ({ ...choices, skipHidden }))}
        >
          Leave out {countOf(plan.hiddenRows, "hidden row")}
        </Tick>
      )}
    </div>
  );
}

export function ClosedCash({
  report,
  answers,
  answer,
}: Answering & { report: ImportReport }): ReactElement | null {
  const { calls, amount, sinceYesterday } = report.closedCash;
  const maySettle = hasDuty(useDesk(), "cash");
  if (calls === 0) return null;
  // The amount leaves out what Actual Receive already accounts for.
  const open = `On ${countOf(calls, "call that arrives", "calls that arrive")} closed, ${formatRupees(amount)} was collected and is not marked as received.`;
  if (!maySettle) {
    return (
      <p className="rounded-md border px-3 py-2">
        {open} It will show as owed until an admin, or a team leader with the cash duty, settles it in Evening
        cash.
      </p>
    );
  }
  return (
    <div className="space-y-1.5 rounded-md border px-3 py-2">
      <p>{open} Is that cash settled?</p>
      {answers.settled && Number(sinceYesterday) > 0 && (
        <p className="text-warning">
          {formatRupees(sinceYesterday)} of it was collected today or yesterday, so engineers may still hold
          it.
        </p>
      )}
      <Picker
        label="That cash"
        options={[
          { value: "settled", label: "Yes, nobody owes it" },
          { value: "owed", label: "No, engineers still hold it" },
        ]}
        value={answers.settled ? "settled" : "owed"}
        onChange={(picked) => answer({ settled: picked === "settled" })}
      />
    </div>
  );
}
