import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { toast } from "sonner";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { useOnDemand } from "@/components/client/use-on-demand";
import { loadDialogs } from "@/components/service/calls/bills/load-dialogs";
import type { DialogHost } from "@/components/service/calls/bills/use-bill-form";
import type { CallBills } from "@/lib/money/invoices/call-bills";
import type { Invoice } from "@/lib/money/invoices/invoice";

type Props = DialogHost & { callId: number; copyOf?: Invoice };

/** The invoice editor away from the call's View. It reads past the cache, since the first reading becomes its lines. */
export function BillCall({ callId, copyOf, onChanged, onClose }: Props): ReactElement | null {
  const [bills, setBills] = useState<CallBills | null>(null);
  const dialogs = useOnDemand(loadDialogs, true);
  const giveUp = useEffectEvent(({ message }: Error): void => {
    toast.error(message);
    onClose();
  });
  useEffect(() => {
    readScreenQuery("listCallBills", { callId }).then(setBills, (error) => giveUp(error));
  }, [callId]);

  async function refresh(): Promise<void> {
    const fresh = await readScreenQuery("listCallBills", { callId }).catch(() => null);
    if (!fresh) return;
    setBills(fresh);
    onChanged();
  }

  if (!bills || !dialogs) return null;
  return (
    <dialogs.InvoiceDialog
      call={{ id: callId }}
      {...{ bills, copyOf, onClose }}
      onChanged={refresh}
      offersChat
    />
  );
}
