import type { ReactElement } from "react";
import type { Roster } from "@/lib/transfer/engineers/roster";
import { countOf, formatCount } from "@/lib/values/text";

type Props = { roster: Roster; newcomers: Roster["engineers"] };

export function RosterPreview({ roster, newcomers }: Props): ReactElement {
  const { engineers, rejected, ignoredColumns, sheet } = roster;
  const known = engineers.length - newcomers.length;
  return (
    <>
      <div className="flex flex-col gap-1">
        <p role="status" className="font-medium">
          {countOf(newcomers.length, "new engineer")}
          {known > 0 && `, ${formatCount(known)} skipped because the mobile is known`}
        </p>
        {sheet && <p className="wrap-anywhere text-muted-foreground">Read from the sheet {sheet}.</p>}
        {ignoredColumns.length > 0 && (
          <p className="wrap-anywhere text-muted-foreground">
            Columns not imported: {ignoredColumns.join(", ")}
          </p>
        )}
      </div>
      {rejected.length > 0 && (
        <section className="wrap-anywhere rounded-md bg-warning-tint px-3 py-2 text-warning">
          <h3 className="font-medium">{countOf(rejected.length, "row")} left out</h3>
          <ul>
            {rejected.map(({ line, name, reason }) => (
              <li key={line}>
                Line {line}
                {name && ` (${name})`}: {reason}
              </li>
            ))}
          </ul>
        </section>
      )}
      <ul aria-label="New engineers" className="-mb-4 empty:hidden">
        {newcomers.map(({ name, phone, city }) => (
          <li key={phone} className="wrap-anywhere flex justify-between gap-3 border-t py-1.5">
            <span>
              {name} {city && <span className="text-muted-foreground">· {city}</span>}
            </span>
            <span className="shrink-0 text-muted-foreground tabular-nums">{phone}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
