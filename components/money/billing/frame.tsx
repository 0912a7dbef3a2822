import { ReceiptIndianRupee } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { PageHeader } from "@/components/shell/page-header";
import { EmptyState } from "@/components/table/empty-state";
import { LoadFailed } from "@/components/table/load-failed";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { BillingSetUp } from "@/lib/money/billing/read-billing";
import type { Outcome } from "@/lib/web/action";
import { BillsNav, SET_UP_PATH } from "./bills-nav";

const PAGES = {
  bills: { title: "Bills", description: "Invoices, credit notes and estimates" },
  dues: { title: "Dues", description: "What is still to be paid, billed or refunded" },
  month: { title: "Accountant's month", description: "The GST workbook, the Tally files and the lock" },
};

type Page = keyof typeof PAGES;

export function framed(page: Page, content: ReactNode): ReactElement {
  return (
    <div className="flex flex-1 flex-col gap-2.5 p-3 md:min-h-0 md:px-5">
      <PageHeader {...PAGES[page]} />
      <BillsNav current={page} />
      {content}
    </div>
  );
}

export const failed = (page: Page, message: string): ReactElement =>
  framed(page, <LoadFailed what={`the ${page}`} message={message} />);

/** The page when the set-up could not be read, or there is none. */
export function withoutBilling(page: Page, billing: Outcome<BillingSetUp | null>): ReactElement {
  if (!billing.ok) return failed(page, billing.problem.message);
  return framed(
    page,
    <EmptyState
      icon={ReceiptIndianRupee}
      title="Bill from the call"
      text="Make estimates and GST invoices on a call or on an engineer's phone, send them by WhatsApp, invoice each brand monthly, and see what is unpaid. It starts with your legal name and address."
    >
      <Button asChild>
        <Link href={SET_UP_PATH}>Set up billing</Link>
      </Button>
    </EmptyState>,
  );
}
