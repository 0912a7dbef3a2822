import { Download, MessageCircle, Printer } from "lucide-react";
import type { ReactElement } from "react";
import { saveFile } from "@/components/client/save-file";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
  PinnedDialogFooter,
} from "@/components/ui/dialog";
import type { Slip } from "@/lib/transfer/engineers/roster";
import { slipMessage, slipsCsv } from "@/lib/transfer/engineers/slips";
import { whatsappLink } from "@/lib/values/phone";
import { countOf } from "@/lib/values/text";
import { PrintedSlips } from "./printed-slips";
import type { SlipRun } from "./use-slips";

const WARNING = "rounded-md bg-warning-tint px-3 py-2 text-warning";

type Props = {
  run: SlipRun;
  /** What to do for those whom the run did not reach. */
  forTheRest: string;
  onClose: () => void;
};

export function SlipsDialog({ run: { asked, slips, failure }, forTheRest, onClose }: Props): ReactElement {
  const address = `${location.origin}/engineer`;
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const some = slips.length > 0;
  return (
    <Dialog open onOpenChange={onClose}>
      {/* A stray click must not throw away passwords that cannot be shown again. */}
      <DialogContent className="max-w-xl" onInteractOutside={(event) => event.preventDefault()}>
        <DialogHeader>
          <DialogTitle>First passwords for {countOf(slips.length, "engineer")}</DialogTitle>
          <DialogDescription>
            They are shown only now. If one is lost, choose First passwords on the Engineers screen.
          </DialogDescription>
        </DialogHeader>
        {slips.length < asked && (
          <p role="alert" className={WARNING}>
            {failure} {countOf(asked - slips.length, "engineer")} got no password here. {forTheRest}
          </p>
        )}
        {some && isLocal && (
          <p className={WARNING}>
            The slips give the address {address}, which opens only on this computer. Tell engineers the one
            that their phones can reach.
          </p>
        )}
        <ul aria-label="Passwords" className="-mb-4 empty:hidden">
          {slips.map((slip) => (
            <SlipLine key={slip.id} slip={slip} address={address} />
          ))}
        </ul>
        <PinnedDialogFooter>
          <Button
            variant="outline"
            disabled={!some}
            onClick={() => saveFile(slipsCsv(slips, address), "first-passwords.csv")}
          >
            <Download />
            Download
          </Button>
          <Button variant="outline" onClick={onClose}>
            Done
          </Button>
          <Button autoFocus disabled={!some} onClick={() => window.print()}>
            <Printer />
            Print slips
          </Button>
        </PinnedDialogFooter>
      </DialogContent>
      {some && <PrintedSlips slips={slips} address={address} />}
    </Dialog>
  );
}

function SlipLine({ slip, address }: { slip: Slip; address: string }): ReactElement {
  return (
    <li className="flex items-center gap-3 border-t py-1">
      <p className="wrap-anywhere flex flex-1 justify-between gap-x-3 max-md:flex-col">
        <span className="font-medium">{slip.name}</span>
        <span className="shrink-0 text-muted-foreground tabular-nums">{slip.phone}</span>
      </p>
      <code className="select-all font-mono">{slip.password}</code>
      <Button asChild variant="ghost" size="sm">
        <a
          href={whatsappLink(slip.phone, slipMessage(slip, address))}
          target="_blank"
          rel="noreferrer"
          aria-label={`WhatsApp ${slip.name}`}
        >
          <MessageCircle />
          <span className="max-md:hidden">WhatsApp</span>
        </a>
      </Button>
    </li>
  );
}
