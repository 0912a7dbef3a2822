import { Plus, Undo2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { DocumentRow, struck } from "@/components/service/calls/bills/document-row";
import { useLiveQuery } from "@/components/service/calls/bills/use-live-query";
import { dotted } from "@/components/service/calls/parts/line-facts";
import { Section } from "@/components/service/calls/view/section";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { add } from "@/lib/money/billing/tax";
import type { Settlement } from "@/lib/money/brand-invoices/settle";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { type Day, formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import type { Outcome } from "@/lib/web/action";
import { reverseBrandReceiptAction } from "./actions";
import { ReceiptDialog } from "./receipt-dialog";

function SettlementRow({
  settlement,
  refresh,
}: {
  settlement: Settlement;
  refresh: () => Promise<void>;
}): ReactElement {
  const { payoutId, receiptId, name, day, amount, tds, reversed, repeatedIn } = settlement;
  const settles = add([amount, tds]);
  const note = dotted(
    formatDay(day),
    `${formatRupees(amount)} to the bank`,
    tds !== "0.00" && `${formatRupees(tds)} TDS`,
    !reversed && repeatedIn && `The same money is in ${repeatedIn}, so it counts once`,
  );

  async function reverse(id: number): Promise<Outcome<Invoice>> {
    const outcome = await reverseBrandReceiptAction(id);
    await refresh();
    return outcome;
  }

  return (
    <DocumentRow
      name={
        payoutId ? (
          <Link href={`/admin/brand-payouts?file=${payoutId}`} className="link">
            {name}
          </Link>
        ) : (
          dotted("Receipt", name)
        )
      }
      badge={(reversed || repeatedIn) && <Badge>{reversed ? "Reversed" : "Repeated"}</Badge>}
      amount={reversed || repeatedIn ? struck(settles) : formatRupees(settles)}
      note={note}
    >
      {receiptId && !reversed && (
        <ConfirmedAction
          label={`Reverse the receipt of ${formatRupees(settles)}`}
          icon={Undo2}
          title="Reverse this receipt?"
          question={`It stays in the list, struck out, and ${repeatedIn ? "will not count even if that file is undone" : "its amount is owed again"}.`}
          note={note}
          action={() => reverse(receiptId)}
          done="Reversed"
        />
      )}
    </DocumentRow>
  );
}

type Props = { invoice: Invoice; today: Day; onChanged: () => Promise<void> };

/** What has paid a brand's invoice. */
export function Settlements({ invoice, today, onChanged }: Props): ReactElement {
  const { data, error, refresh } = useLiveQuery("listSettlements", { id: invoice.id }, onChanged);
  const [entering, setEntering] = useState(false);
  const button = Number(invoice.balance) > 0 && (
    <Button variant="outline" size="sm" onClick={() => setEntering(true)}>
      <Plus />
      Enter a receipt
    </Button>
  );
  return (
    <Section title="Settlements" actions={button}>
      {error && (
        <p role="alert" className="text-danger">
          {error.message}
        </p>
      )}
      {data?.length === 0 && (
        <p className="text-muted-foreground">
          None yet. A payout file that you import under Brand payouts counts here by itself, with its TDS.
        </p>
      )}
      <ul className="empty:hidden">
        {data?.map((each) => (
          <SettlementRow key={`${each.payoutId} ${each.receiptId}`} settlement={each} refresh={refresh} />
        ))}
      </ul>
      {entering && (
        <ReceiptDialog {...{ invoice, today }} onChanged={refresh} onClose={() => setEntering(false)} />
      )}
    </Section>
  );
}
