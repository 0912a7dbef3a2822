import { Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import type { CommissionLine } from "@/lib/money/commissions/call-lines";
import { PAYOUT_METHOD_LABELS, PAYSLIPS_PATH } from "@/lib/money/commissions/payout";
import { formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import type { Outcome } from "@/lib/web/action";
import { reverseDatedLineAction } from "./commission-actions";
import { Section } from "./section";

function describe({ commission, advance, carried, engineerName }: CommissionLine): string {
  const whom = engineerName ?? "no engineer";
  const rupees = (amount: string): string => formatRupees(amount.replace("-", ""));
  const paid =
    carried && commission.startsWith("-")
      ? `${rupees(commission)} taken back from ${whom}`
      : `${formatRupees(commission)} to ${whom}`;
  if (advance === "0.00") return paid;
  return `${paid}, ${advance.startsWith("-") ? "plus" : "less"} ${rupees(advance)} of advance`;
}

/** Who was paid for the call. It shows nothing until someone has been. */
export function CommissionLines({
  callId,
  onChanged,
}: {
  callId: number;
  onChanged: () => void;
}): ReactElement | null {
  const { data: lines, mutate } = useScreenQuery("listCommissionLines", { id: callId });
  if (!lines?.length) return null;

  async function reverse(id: number): Promise<Outcome<void>> {
    const outcome = await reverseDatedLineAction(id);
    void mutate();
    onChanged();
    return outcome;
  }

  return (
    <Section title="Commission paid">
      <ul>
        {lines.map((line) => {
          const { id, engineerId, day, byName, payout, reversed } = line;
          const how = payout ? PAYOUT_METHOD_LABELS[payout.method] : "Commission Date";
          const slip = payout && new URLSearchParams({ engineerId: String(engineerId), ...payout.period });
          return (
            <li key={id} className="flex min-h-8 items-center gap-2">
              <p className="wrap-anywhere flex-1">
                {reversed ? <del>{describe(line)}</del> : describe(line)}{" "}
                <span className="text-muted-foreground">
                  {[formatDay(day), how, byName].filter(Boolean).join(" · ")}
                </span>
              </p>
              {reversed && <Badge>Reversed</Badge>}
              {slip && (
                <Link href={`${PAYSLIPS_PATH}?${slip}`} className="link">
                  Payslip
                </Link>
              )}
              {!payout && !reversed && (
                <ConfirmedAction
                  label={`Reverse ${describe(line)}`}
                  icon={Undo2}
                  title="Was this never paid?"
                  question="It came from a Commission Date, so reversing it changes no day's cash."
                  note={`${describe(line)}, ${formatDay(day)}`}
                  action={() => reverse(id)}
                  done="Reversed"
                />
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
