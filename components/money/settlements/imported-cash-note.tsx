import dynamic from "next/dynamic";
import { type ReactElement, useState } from "react";
import type { ImportedCashNews } from "@/lib/money/settlements/cash";
import type { Day } from "@/lib/values/day";

const ImportedCashDialog = dynamic(() =>
  import("./imported-cash-dialog").then((module) => module.ImportedCashDialog),
);

type Props = { news: ImportedCashNews; today: Day };

export function ImportedCashNote({ news: { owed, settled }, today }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      {(owed || settled) && (
        <p className="text-muted-foreground print:hidden">
          {owed
            ? "Some of the cash still with engineers came from an import."
            : "Imported cash was marked as settled before Callbook."}{" "}
          <button
            type="button"
            className="text-primary-strong underline decoration-primary/30 underline-offset-2 hover:decoration-primary max-md:-my-3 max-md:min-h-11"
            onClick={() => setOpen(true)}
          >
            {owed ? "Mark old cash as settled" : "Review"}
          </button>
        </p>
      )}
      {open && <ImportedCashDialog owed={owed} today={today} onClose={() => setOpen(false)} />}
    </>
  );
}
