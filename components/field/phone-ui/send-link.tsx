import { MessageCircle } from "lucide-react";
import type { ReactElement } from "react";
import type { Job } from "@/lib/field/engineer-jobs/job";
import { whatsappLink } from "@/lib/values/phone";
import { PLAIN_BUTTON } from "./styles";

type Props = { job: Job; label: string; path: string; message: (link: string) => string };

/** Opens the customer's WhatsApp chat with a document's link typed in. */
export function SendLink({ job, label, path, message }: Props): ReactElement {
  const href = whatsappLink(job.whatsappNumber ?? job.contactNumber, message(location.origin + path));
  return (
    <a href={href} target="_blank" rel="noreferrer" className={PLAIN_BUTTON}>
      <MessageCircle className="size-5 shrink-0" /> {label}
    </a>
  );
}
