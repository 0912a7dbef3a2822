import { MessageCircle } from "lucide-react";
import type { ReactElement } from "react";
import { buttonVariants } from "@/components/ui/button-variants";
import { OWN_ORIGIN } from "@/lib/field/engineer-jobs/job";
import type { Chat } from "@/lib/messaging/updates/chats";
import { KINDS } from "@/lib/messaging/updates/update";
import { whatsappLink } from "@/lib/values/phone";

/** Each opens the customer's WhatsApp chat with an update's words typed in. */
export function ChatButtons({ chats }: { chats: Chat[] }): ReactElement {
  return (
    <div className="flex flex-wrap gap-1.5">
      {chats.map(({ kind, phone, text }) => {
        const words = text.replaceAll(OWN_ORIGIN, location.origin);
        return (
          <a
            key={kind}
            href={whatsappLink(phone, words)}
            title={words}
            target="_blank"
            rel="noreferrer"
            className={buttonVariants({ variant: "outline", size: "sm" })}
          >
            <MessageCircle /> {KINDS[kind].label}
          </a>
        );
      })}
    </div>
  );
}
