import type { ReactElement } from "react";
import { toast } from "sonner";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Combobox } from "@/components/fields/combobox";
import { Form, FormFailure } from "@/components/form/form";
import { FormField, TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import { MessageBubble } from "@/components/messaging/broadcasts/message-bubble";
import { KindField, VariableField } from "@/components/messaging/broadcasts/message-fields";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import {
  type Facts,
  FIELDS,
  isLink,
  isLocalAddress,
  KINDS,
  type SetUp,
  type UpdateKind,
} from "@/lib/messaging/updates/update";
import { needsAddress, numberedWording, proposeFills, valuesOf } from "@/lib/messaging/updates/words";
import type { ProviderName } from "@/lib/messaging/whatsapp/provider";
import { setUpUpdateAction } from "./actions";

export const SAMPLE_ORIGIN = "https://your-site.example";

/** `chosen` has a fill for each of the template's variables, in their order. */
type Typed = {
  templateId: string;
  chosen: SetUp["fills"][string][];
  isMarketing: boolean | null;
  address: string;
};

type SetUpDialogProps = {
  kind: UpdateKind;
  setUp?: SetUp;
  provider: ProviderName;
  address: string | null;
  sample: Facts;
  onClose: () => void;
  onSaved: () => void;
};

export function SetUpDialog({
  kind,
  setUp,
  provider,
  sample,
  onClose,
  onSaved,
  ...given
}: SetUpDialogProps): ReactElement {
  const { label, when, fields } = KINDS[kind];
  const { data: listed, error } = useScreenQuery("listTemplates", {}, { revalidateOnFocus: false });
  const usable = listed?.filter(({ unusable, headerMedia }) => !unusable && !headerMedia) ?? [];
  const earlier = setUp?.provider === provider ? setUp : undefined;
  const form = useForm({
    defaultValues: {
      templateId: earlier?.template.id ?? "",
      chosen: earlier?.template.variables.flatMap(({ key }) => earlier.fills[key] ?? []) ?? [],
      isMarketing: earlier?.template.marketing ?? null,
      address: given.address ?? (isLocalAddress(location.origin) ? "" : location.origin),
    } as Typed,
    save: ({ templateId, isMarketing, address }): ReturnType<typeof setUpUpdateAction> =>
      setUpUpdateAction({ kind, templateId, fills, marketing: isMarketing, address }),
    onSaved(): void {
      toast.success(`${label} is on`);
      onSaved();
      onClose();
    },
  });
  const { templateId, chosen, isMarketing, address } = form.watch();
  const template = usable.find(({ id }) => id === templateId);
  const variables = template?.variables ?? [];
  const fills: SetUp["fills"] = Object.fromEntries(
    variables.map(({ key }, at) => [key, chosen[at] ?? { field: null, text: "" }]),
  );
  const sources = fields.map((field) => ({ value: field, label: FIELDS[field].label }));

  function choose(id: string | null): void {
    const next = usable.find((each) => each.id === id);
    form.change("templateId", next?.id ?? "");
    form.change("chosen", next ? Object.values(proposeFills(kind, next)) : []);
    form.change("isMarketing", next?.marketing ?? null);
  }

  return (
    <Dialog open onOpenChange={() => form.sending || onClose()}>
      <DialogContent className="max-w-3xl">
        <Form form={form} className="flex min-h-0 flex-col gap-3">
          <DialogHeader>
            <DialogTitle>{label}</DialogTitle>
            <DialogDescription>{when}</DialogDescription>
          </DialogHeader>
          <div className="-m-1 grid min-h-0 gap-4 overflow-y-auto p-1 md:grid-cols-[1fr_17rem]">
            <div className="flex min-w-0 flex-col gap-3">
              <FormField
                form={form}
                name="templateId"
                label="Template"
                required
                hint={error && <span className="text-danger">{error.message}</span>}
              >
                {(control) => (
                  <Combobox
                    {...control}
                    options={usable.map(({ id, name, language }) => ({
                      value: id,
                      label: name,
                      hint: language,
                    }))}
                    whyEmpty={listed ? "No approved template without media" : (error?.message ?? "Loading…")}
                    onChange={choose}
                  />
                )}
              </FormField>
              {variables.map((variable, at) => (
                <VariableField
                  key={variable.key}
                  {...{ variable, sources }}
                  fill={fills[variable.key]}
                  error={form.problem?.fields?.[variable.key]}
                  onChange={(fill) => form.change("chosen", Object.values(fills).with(at, fill))}
                />
              ))}
              {variables.some(({ key, part }) => part === "button" && isLink(fills[key]?.field ?? null)) && (
                <p className="text-muted-foreground text-xs">
                  A button gets only the link's last part, so its address in the template must be your site's
                  /track/ or /estimate/ and then the variable.
                </p>
              )}
              {template && provider === "gateway" && (
                <KindField marketing={isMarketing} onChange={(value) => form.change("isMarketing", value)} />
              )}
              {template && needsAddress({ template, fills }) && (
                <TextField
                  form={form}
                  name="address"
                  label="Public address"
                  required
                  inputMode="url"
                  placeholder={SAMPLE_ORIGIN}
                  hint={
                    isLocalAddress(address) ? (
                      <span className="text-danger">
                        Customers cannot open this address. Use it only for a trial.
                      </span>
                    ) : (
                      "Where customers reach Callbook. The links of every update start with it."
                    )
                  }
                />
              )}
            </div>
            <section aria-label="Preview" className="flex min-w-0 flex-col gap-1">
              <h3 className="font-medium text-sm">{template ? "Preview" : "A text to have approved"}</h3>
              {template ? (
                <MessageBubble
                  template={template}
                  values={valuesOf({ template, fills }, sample, address.replace(/\/+$/, "") || SAMPLE_ORIGIN)}
                />
              ) : (
                <p className="select-all rounded-md bg-muted p-2.5">{numberedWording(kind)}</p>
              )}
            </section>
          </div>
          <FormFailure form={form} />
          <DialogFooter>
            <Button variant="outline" disabled={form.sending} onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" disabled={form.busy || (!listed && !error)}>
              Save and turn on
            </Button>
          </DialogFooter>
        </Form>
      </DialogContent>
    </Dialog>
  );
}
