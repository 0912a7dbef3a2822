import { type FormEvent, type ReactElement, useEffect, useRef, useState, useTransition } from "react";
import { toast } from "sonner";
import { mutate } from "swr";
import { urlOf } from "@/components/client/read-screen-query";
import { send } from "@/components/client/send";
import { Field } from "@/components/fields/field";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { Spinner } from "@/components/ui/spinner";
import { type Fill, LONGEST_NUMBER_LIST, TOO_MANY_NUMBERS } from "@/lib/messaging/broadcasts/broadcast";
import type { DraftInput } from "@/lib/messaging/broadcasts/inputs";
import type { Preview } from "@/lib/messaging/broadcasts/plan";
import type { ProviderName } from "@/lib/messaging/whatsapp/provider";
import type { Template, Values } from "@/lib/messaging/whatsapp/template";
import type { FieldErrors, Problem } from "@/lib/platform/access/refusal";
import type { BackEnd } from "@/lib/platform/uploaded-files/storage";
import { CALL_FIELDS } from "@/lib/service/calls/fields";
import type { MediaFile } from "@/lib/service/media/media-file";
import type { Day } from "@/lib/values/day";
import { previewBroadcastAction, setTemplateKindAction, startBroadcastAction } from "./actions";
import { HeaderFile } from "./header-file";
import { MessageBubble } from "./message-bubble";
import { VariableField } from "./message-fields";
import { NO_AUDIENCE, Recipients } from "./recipients";
import { SendDialog } from "./send-dialog";
import { TemplateGrid } from "./template-grid";
import { SEND_FAILED } from "./wording";

type Message = {
  template: Template;
  fills: Record<string, Fill>;
  file: MediaFile | null;
  mediaLink: string;
};

/** `asService` is a choice of kind that is not saved yet. */
type Pending = Preview & { draft: DraftInput; asService: boolean };

function sampleValues({ fills }: Message): Values {
  return Object.fromEntries(
    Object.entries(fills).map(([key, { field, text }]) => [
      key,
      field ? `[${CALL_FIELDS[field].label}]` : text,
    ]),
  );
}

type ComposerProps = {
  provider: ProviderName;
  backEnd: BackEnd;
  today: Day;
  onStarted: (id: number, repeated: boolean) => void;
};

export function Composer({ provider, backEnd, today, onStarted }: ComposerProps): ReactElement {
  const [audience, setAudience] = useState(NO_AUDIENCE);
  const [message, setMessage] = useState<Message | null>(null);
  const [errors, setErrors] = useState<FieldErrors>({});
  const [pending, setPending] = useState<Pending | null>(null);
  const [busy, startTransition] = useTransition();
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (Object.keys(errors).length > 0)
      form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [errors]);

  function edit(changes: Partial<Message>): void {
    setMessage((current) => current && { ...current, ...changes });
    setErrors({});
  }

  function report({ kind, message: description, fields }: Problem): void {
    setErrors(fields ?? {});
    const broke = kind === "fault" || kind === "unavailable";
    toast.error(broke ? "An error occurred while sending the message." : SEND_FAILED, { description });
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!message) return void toast.error("No template selected.");
    if (audience.numbers.length > LONGEST_NUMBER_LIST) return void setErrors({ numbers: TOO_MANY_NUMBERS });
    const { template, file, ...rest } = message;
    const draft = { ...audience, ...rest, templateId: template.id, fileId: file?.id };
    startTransition(() => preview(draft));
  }

  async function preview(draft: DraftInput, asService = false): Promise<void> {
    const outcome = await send(() => previewBroadcastAction({ ...draft, asService }));
    setPending(outcome.ok ? { ...outcome.data, draft, asService } : null);
    if (!outcome.ok) report(outcome.problem);
  }

  async function saveKind({ templateId }: DraftInput, marketing: boolean): Promise<boolean> {
    const outcome = await send(() => setTemplateKindAction(templateId, marketing));
    if (outcome.ok) mutate(urlOf("listTemplates", {}));
    else report(outcome.problem);
    return outcome.ok;
  }

  /** Marketing holds at once, since it can only stop messages. Service lets more go, so it waits for Send. */
  async function chooseKind(draft: DraftInput, marketing: boolean): Promise<void> {
    if (!marketing || (await saveKind(draft, true))) await preview(draft, !marketing);
  }

  async function start({ draft, count, asService }: Pending): Promise<void> {
    if (asService && !(await saveKind(draft, false))) return;
    const outcome = await send(() => startBroadcastAction(draft, count));
    setPending(null);
    if (!outcome.ok) return report(outcome.problem);
    const { id, repeated } = outcome.data;
    if (repeated) toast.info("This broadcast was already submitted, so it was not sent again.");
    setMessage(null);
    onStarted(id, repeated);
  }

  const headerMedia = message?.template.headerMedia;
  return (
    <form
      ref={form}
      noValidate
      onSubmit={submit}
      className="grid items-start gap-3 lg:grid-cols-[24rem_1fr] lg:grid-rows-[auto_1fr]"
    >
      <div className="min-w-0 rounded-md border bg-card p-3">
        <Recipients
          value={audience}
          error={errors.numbers}
          today={today}
          onChange={(next) => {
            setAudience(next);
            setErrors({});
          }}
        />
      </div>
      <div className="min-w-0 lg:row-span-2">
        <TemplateGrid
          selectedId={message?.template.id}
          onSelect={(template) => setMessage({ template, fills: {}, file: null, mediaLink: "" })}
        />
      </div>
      <div className="flex min-w-0 flex-col gap-3 rounded-md border bg-card p-3">
        {!message && (
          <p className="text-muted-foreground">
            Choose a template. You confirm the count before anything is sent.
          </p>
        )}
        {headerMedia && provider === "meta" && (
          <HeaderFile
            key={message.template.id}
            kind={headerMedia.kind}
            backEnd={backEnd}
            error={errors.fileId}
            onChange={(file) => edit({ file })}
          />
        )}
        {headerMedia && provider === "gateway" && (
          <Field
            label={`Header ${headerMedia.kind} link`}
            error={errors.mediaLink}
            hint="Optional. A public https link"
          >
            {(control) => (
              <Input
                {...control}
                type="url"
                value={message.mediaLink}
                onChange={(event) => edit({ mediaLink: event.target.value })}
              />
            )}
          </Field>
        )}
        {message?.template.variables.map((variable) => (
          <VariableField
            key={variable.key}
            variable={variable}
            fill={message.fills[variable.key]}
            error={errors[variable.key]}
            onChange={(fill) => edit({ fills: { ...message.fills, [variable.key]: fill } })}
          />
        ))}
        {message && (
          <MessageBubble template={message.template} values={sampleValues(message)} file={message.file} />
        )}
        <Button type="submit" disabled={busy}>
          {busy && <Spinner />}
          Submit
        </Button>
      </div>
      {pending && message && (
        <SendDialog
          preview={pending}
          template={message.template}
          file={message.file}
          busy={busy}
          onKind={
            provider === "gateway"
              ? (marketing) => startTransition(() => chooseKind(pending.draft, marketing))
              : undefined
          }
          onSend={() => startTransition(() => start(pending))}
          onClose={() => setPending(null)}
        />
      )}
    </form>
  );
}
