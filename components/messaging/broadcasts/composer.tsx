import type { ReactElement } from "react";
import { useFormState, useWatch } from "react-hook-form";
import { toast } from "sonner";
import { Form } from "@/components/form/form";
import { TextField } from "@/components/form/form-field";
import { textThat } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import { Spinner } from "@/components/ui/spinner";
import {
  type Fill,
  fillLabel,
  fillsFor,
  LONGEST_NUMBER_LIST,
  TOO_MANY_NUMBERS,
} from "@/lib/messaging/broadcasts/broadcast";
import type { ProviderName } from "@/lib/messaging/whatsapp/provider";
import type { Template, Values } from "@/lib/messaging/whatsapp/template";
import type { Problem } from "@/lib/platform/access/refusal";
import type { BackEnd } from "@/lib/platform/uploaded-files/storage";
import type { MediaFile } from "@/lib/service/media/media-file";
import type { Day } from "@/lib/values/day";
import type { Outcome } from "@/lib/web/action";
import { HeaderFile } from "./header-file";
import { MessageBubble } from "./message-bubble";
import { VariableField } from "./message-fields";
import { type Audience, type Opening, Recipients } from "./recipients";
import { SendDialog } from "./send-dialog";
import { TemplateGrid } from "./template-grid";
import { useSending } from "./use-sending";

/** `fills` are in the order of the template's variables. */
type Message = { template: Template | null; fills: Fill[]; file: MediaFile | null; mediaLink: string };

const NO_MESSAGE: Message = { template: null, fills: [], file: null, mediaLink: "" };

const NO_TEMPLATE = "No template selected.";

function byVariable<Value>({ variables }: Template, values: Value[]): Record<string, Value> {
  return Object.fromEntries(values.map((value, index) => [variables[index]?.key, value]));
}

/** A variable that is still blank keeps its placeholder. */
function sampleValues(template: Template, fills: Fill[]): Values {
  const samples = fills.map(({ field, text }) => (field ? `[${fillLabel(field)}]` : text));
  return Object.fromEntries(Object.entries(byVariable(template, samples)).filter(([, text]) => text));
}

/** The server names a variable by its key, and the file by its id. */
function inFormTerms(problem: Problem, { variables }: Template): Problem {
  const names = new Map(variables.map(({ key }, index) => [key, `fills.${index}`])).set("fileId", "file");
  const errors = Object.entries(problem.fields ?? {}).map(([name, text]) => [names.get(name) ?? name, text]);
  return { ...problem, fields: Object.fromEntries(errors) };
}

type ComposerProps = {
  provider: ProviderName;
  backEnd: BackEnd;
  today: Day;
  opening: Opening;
  onStarted: (id: number, repeated: boolean) => void;
};

export function Composer({ provider, backEnd, today, opening, onStarted }: ComposerProps): ReactElement {
  const sending = useSending((id, repeated) => {
    form.reset({ ...form.getValues(), ...NO_MESSAGE });
    onStarted(id, repeated);
  });

  async function preview({ template, file, fills, ...rest }: Audience & Message): Promise<Outcome<unknown>> {
    if (!template) {
      toast.error(NO_TEMPLATE);
      return { ok: false, problem: { kind: "invalid", message: NO_TEMPLATE } };
    }
    const draft = { ...rest, fills: byVariable(template, fills), templateId: template.id, fileId: file?.id };
    const outcome = await sending.preview(draft);
    return outcome.ok ? outcome : { ok: false, problem: inFormTerms(outcome.problem, template) };
  }

  // Submitting only previews. A broadcast needs no key, because its content already tells a repeat.
  const form = useForm<Audience & Message, unknown>({
    defaultValues: { ...opening.fetched, ...NO_MESSAGE },
    rules: () => ({ numbers: textThat(({ length }) => length <= LONGEST_NUMBER_LIST, TOO_MANY_NUMBERS) }),
    save: preview,
  });
  const { control } = form;
  const { errors } = useFormState({ control });
  const [numbers, range, template, fills, file] = useWatch({
    control,
    name: ["numbers", "range", "template", "fills", "file"],
  });

  function choose(chosen: Template): void {
    const blanks = chosen.variables.map(() => ({ field: null, text: "" }));
    form.reset(
      { ...form.getValues(), ...NO_MESSAGE, template: chosen, fills: blanks },
      { keepDefaultValues: true },
    );
  }

  const headerMedia = template?.headerMedia;
  return (
    <Form form={form} className="grid items-start gap-3 lg:grid-cols-[24rem_1fr] lg:grid-rows-[auto_1fr]">
      <div className="min-w-0 rounded-md border bg-card p-3">
        <Recipients
          value={{ numbers, range }}
          error={errors.numbers?.message}
          today={today}
          opening={opening}
          onChange={(next) => {
            form.change("numbers", next.numbers);
            form.change("range", next.range);
          }}
        />
      </div>
      <div className="min-w-0 lg:row-span-2">
        <TemplateGrid selectedId={template?.id} onSelect={choose} />
      </div>
      <div className="flex min-w-0 flex-col gap-3 rounded-md border bg-card p-3">
        {!template && (
          <p className="text-muted-foreground">
            Choose a template. You confirm the count before anything is sent.
          </p>
        )}
        {headerMedia && provider === "meta" && (
          <HeaderFile
            key={template.id}
            kind={headerMedia.kind}
            backEnd={backEnd}
            error={errors.file?.message}
            onChange={(picked) => form.change("file", picked)}
          />
        )}
        {headerMedia && provider === "gateway" && (
          <TextField
            form={form}
            name="mediaLink"
            type="url"
            label={`Header ${headerMedia.kind} link`}
            hint="Optional. A public https link"
          />
        )}
        {template?.variables.map((variable, index) => (
          <VariableField
            sources={fillsFor(range?.audience).map((field) => ({ value: field, label: fillLabel(field) }))}
            key={variable.key}
            variable={variable}
            fill={fills[index]}
            error={errors.fills?.[index]?.message}
            onChange={(fill) => form.change(`fills.${index}`, fill)}
          />
        ))}
        {template && <MessageBubble template={template} values={sampleValues(template, fills)} file={file} />}
        <Button type="submit" disabled={form.busy}>
          {form.sending && <Spinner />}
          Submit
        </Button>
      </div>
      {sending.dialog && template && (
        <SendDialog
          {...sending.dialog}
          template={template}
          file={file}
          onKind={provider === "gateway" ? sending.chooseKind : undefined}
        />
      )}
    </Form>
  );
}
