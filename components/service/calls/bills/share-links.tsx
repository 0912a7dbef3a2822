import { ExternalLink, Link2, type LucideIcon, MessageCircle } from "lucide-react";
import { type ReactElement, useSyncExternalStore } from "react";
import { copyText } from "@/components/client/copy-text";
import { IconAction } from "@/components/table/icon-action";
import { Button } from "@/components/ui/button";
import { billMessage, estimateMessage } from "@/lib/money/billing/messages";
import type { Estimate } from "@/lib/money/estimates/estimate";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { whatsappLink } from "@/lib/values/phone";

/** With no `phone`, as for a brand, WhatsApp asks whom to send it to. */
type Shared = { name: string; path: string; phone: string | null; message: (link: string) => string };

export function sharedInvoice(invoice: Invoice, seller: string): Shared {
  const { number, path, buyer, cancelled } = invoice;
  const message = (link: string): string =>
    cancelled ? `${seller}: ${number} has been cancelled.\n${link}` : billMessage({ seller, link }, invoice);
  return { name: number, path, phone: buyer.phone, message };
}

export function sharedEstimate({ version, path, buyer, total, state }: Estimate, seller: string): Shared {
  const message = (link: string): string => estimateMessage({ seller, link }, { total, state });
  return { name: `estimate ${version}`, path, phone: buyer.phone, message };
}

export const chatLink = ({ path, phone, message }: Shared, origin: string): string =>
  whatsappLink(phone ?? "", message(origin + path));

const never = (): (() => void) => () => undefined;

/** Empty on the server, which does not know the address that the browser used. */
export const useOrigin = (): string =>
  useSyncExternalStore(
    never,
    () => location.origin,
    () => "",
  );

function NewTab({
  label,
  icon: Icon,
  href,
}: {
  label: string;
  icon: LucideIcon;
  href: string;
}): ReactElement {
  return (
    <Button asChild variant="ghost" size="icon-sm">
      <a href={href} target="_blank" rel="noreferrer" aria-label={label} title={label}>
        <Icon />
      </a>
    </Button>
  );
}

export function ShareLinks(shared: Shared): ReactElement {
  const { name, path } = shared;
  const origin = useOrigin();
  return (
    <div className="flex shrink-0">
      <NewTab label={`Open ${name}`} icon={ExternalLink} href={path} />
      <IconAction
        label={`Copy the link to ${name}`}
        icon={Link2}
        onClick={() => copyText(origin + path, "Link copied")}
      />
      <NewTab label={`WhatsApp ${name}`} icon={MessageCircle} href={chatLink(shared, origin)} />
    </div>
  );
}
