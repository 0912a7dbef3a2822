import type { ReactElement, ReactNode } from "react";
import type { LinkFilter, Statement } from "@/lib/money/statements/statement";
import { countOf } from "@/lib/values/text";
import { CountLink, cellText } from "./cells";

export function Totals({
  statement: { kind, totals, filter, columns },
}: {
  statement: Statement;
}): ReactElement {
  const money = (key: string): string => cellText(totals, { key, kind: "money" });
  const calls = (key: string, narrowed: LinkFilter): ReactElement => {
    const count = Number(totals[key]);
    return <CountLink count={count} filter={{ ...filter, ...narrowed }} text={countOf(count, "call")} />;
  };
  return (
    <dl className="grid shrink-0 grid-cols-2 gap-px overflow-hidden rounded-md border bg-border sm:grid-cols-4 xl:grid-cols-8 print:grid-cols-8">
      <Figure label="Finished">{calls("calls", { notCancelled: true })}</Figure>
      {columns
        .filter((column) => column.kind === "money" && column.key !== "paid" && column.key !== "unpaid")
        .map(({ key, heading }) => (
          <Figure key={key} label={heading}>
            {money(key)}
          </Figure>
        ))}
      {kind === "commission" && (
        <>
          <Figure label={<>Paid · {calls("paidCalls", { commissionPaid: true })}</>}>{money("paid")}</Figure>
          <Figure label={<>Unpaid · {calls("unpaidCalls", { commissionUnpaid: true })}</>}>
            {money("unpaid")}
          </Figure>
          <Figure label="Commission empty">{calls("emptyCalls", { noCommission: true })}</Figure>
        </>
      )}
    </dl>
  );
}

function Figure({ label, children }: { label: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="flex flex-col justify-between bg-card px-3 py-2 print:px-2">
      <dt className="text-muted-foreground text-xs [&_a]:underline print:[&_a]:no-underline">{label}</dt>
      <dd className="font-semibold text-base tabular-nums print:text-sm">{children}</dd>
    </div>
  );
}
