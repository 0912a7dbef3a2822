import { Check, MessageCircle } from "lucide-react";
import { type ReactElement, useState, useTransition } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { Field } from "@/components/fields/field";
import { Button } from "@/components/ui/button";
import { Textarea } from "@/components/ui/textarea";
import type { ChatList } from "@/lib/messaging/broadcasts/audience";
import { LONGEST_NUMBER_LIST, TOO_MANY_NUMBERS } from "@/lib/messaging/broadcasts/broadcast";
import type { Day } from "@/lib/values/day";
import { whatsappLink } from "@/lib/values/phone";
import { listChatNumbersAction } from "./actions";
import { KindField } from "./message-fields";
import { type Opening, Recipients } from "./recipients";
import { SkippedList } from "./skipped-list";

/** The screen while no provider is set up. */
export function ChatLinks({ today, opening }: { today: Day; opening: Opening }): ReactElement {
  const [audience, setAudience] = useState(opening.fetched);
  const [text, setText] = useState("");
  const [marketing, setMarketing] = useState(false);
  const [list, setList] = useState<ChatList | null>(null);
  const [opened, setOpened] = useState<string[]>([]);
  const [busy, startTransition] = useTransition();

  async function makeLinks(): Promise<void> {
    if (audience.numbers.length > LONGEST_NUMBER_LIST) return void toast.error(TOO_MANY_NUMBERS);
    const outcome = await send(() => listChatNumbersAction(audience.numbers, marketing));
    if (outcome.ok) setList(outcome.data);
    else toast.error(outcome.problem.message);
  }

  return (
    <div className="grid items-start gap-3 lg:grid-cols-[24rem_1fr]">
      <section className="col-span-full rounded-md bg-warning-tint p-3">
        <h2 className="font-medium">No WhatsApp provider is set up, so Callbook cannot send messages</h2>
        <p className="wrap-anywhere">
          To send broadcasts, set <code>WHATSAPP_PROVIDER</code> to <code>meta</code> or <code>gateway</code>{" "}
          on the server, add that provider's keys as <code>docs/whatsapp.md</code> describes, and restart.
          Until then, open each chat here and send it yourself.
        </p>
      </section>
      <div className="flex min-w-0 flex-col gap-3 rounded-md border bg-card p-3">
        <Recipients
          value={audience}
          today={today}
          opening={opening}
          onChange={(next) => {
            setAudience(next);
            setList(null);
          }}
        />
        <Field label="Message">
          {(control) => (
            <Textarea {...control} value={text} onChange={(event) => setText(event.target.value)} />
          )}
        </Field>
        <KindField
          marketing={marketing}
          onChange={(next) => {
            setMarketing(next);
            setList(null);
          }}
        />
        <Button disabled={busy} onClick={() => startTransition(makeLinks)}>
          Show chat links
        </Button>
      </div>
      {list && (
        <section aria-label="Chat links" className="flex flex-col gap-2">
          <SkippedList skipped={list.skipped} />
          <div className="flex flex-wrap gap-1.5">
            {list.phones.map((phone) => (
              <Button key={phone} variant="outline" className="tabular-nums" asChild>
                <a
                  href={whatsappLink(phone, text)}
                  target="_blank"
                  rel="noreferrer"
                  onClick={() => setOpened([...opened, phone])}
                >
                  {opened.includes(phone) ? <Check aria-label="Opened" /> : <MessageCircle />}
                  {phone}
                </a>
              </Button>
            ))}
          </div>
        </section>
      )}
    </div>
  );
}
