import { X } from "lucide-react";
import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { toast } from "sonner";
import { RadioGroup } from "@/components/fields/radio-group";
import { Form, FormFailure } from "@/components/form/form";
import { TextField } from "@/components/form/form-field";
import { readBy } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { IconAction } from "@/components/table/icon-action";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import { Spinner } from "@/components/ui/spinner";
import { describeQuantity, type PartName } from "@/lib/stock/catalogue/part";
import type { Outcome } from "@/lib/web/action";
import { dotted, TwoLines } from "./line-facts";
import { PartPicker } from "./part-picker";
import type { PartQuestion } from "./questions";
import { quantityFault } from "./typed-quantity";

type Values = { part: PartName | null; words: string; quantity: string; source: string };

type PartDialogProps = { question: PartQuestion; onChanged: () => unknown; onClose: () => void };

/** Asks which part and how much: for a request, for naming one, and for a fit. */
export function PartDialog({ question, onChanged, onClose }: PartDialogProps): ReactElement {
  const { first, takesWords, sources } = question;

  async function save({ part, words, quantity, source }: Values, key: string): Promise<Outcome<unknown>> {
    if (part || words.trim())
      return question.save({ partId: part?.id ?? "", words, quantity: Number(quantity), source }, key);
    const message = takesWords ? "Choose a part, or describe it" : "Choose a part";
    return { ok: false, problem: { kind: "invalid", message } };
  }

  const form = useForm<Values, unknown>({
    defaultValues: {
      part: first?.part ?? null,
      words: "",
      quantity: String(first?.quantity ?? 1),
      source: sources?.[0]?.value ?? "",
    },
    rules: ({ part }) => ({ quantity: readBy((text) => ({ text, error: quantityFault(text, part) })) }),
    doubts: ({ part, source }) => ({ quantity: question.doubt?.(part?.id, source) }),
    save,
    leaves: true,
    onSaved(_, { part, words, quantity }): void {
      toast.success(
        `${question.done} ${describeQuantity(part?.name ?? words, Number(quantity), part?.unit)}`,
      );
      onChanged();
      onClose();
    },
    onRefused: ({ kind }) => kind !== "unavailable" && onChanged(),
  });
  const [part, source] = useWatch({ control: form.control, name: ["part", "source"] });

  function choose(chosen: PartName | null): void {
    form.change("part", chosen);
    form.dismiss();
  }

  return (
    <Dialog open onOpenChange={onClose}>
      {/* Held by its top, so that the box stays put as suggestions come and go. */}
      <DialogContent className="top-[8dvh] max-h-[88dvh] translate-y-0">
        <DialogHeader>
          <DialogTitle>{question.title}</DialogTitle>
          <DialogDescription className="wrap-anywhere">{question.text}</DialogDescription>
        </DialogHeader>
        <Form form={form} className="flex flex-col gap-3">
          <PartPicker
            label="Scan or search a part"
            brandId={question.brandId}
            onPick={choose}
            holdFor={form.holdFor}
          />
          {part && (
            <div
              role="status"
              className="flex items-center gap-2 rounded-md bg-primary-tint py-1 pr-1 pl-2.5"
            >
              <TwoLines note={dotted(part.code, part.brand)}>{part.name}</TwoLines>
              <IconAction label={`Remove ${part.name}`} icon={X} onClick={() => choose(null)} />
            </div>
          )}
          {takesWords && (
            <TextField form={form} name="words" label={part ? "Note for the store" : "Or describe it"} />
          )}
          <TextField
            form={form}
            name="quantity"
            label="Quantity"
            hint={part?.unit && `In ${part.unit}`}
            inputMode="decimal"
            className="max-w-48"
          />
          {sources && (
            <RadioGroup
              legend="Taken from"
              options={sources}
              value={source}
              onChange={(value) => form.change("source", value)}
            />
          )}
          <FormFailure form={form} />
          <DialogFooter>
            <Button variant="outline" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" aria-disabled={form.sending}>
              {form.sending && <Spinner />}
              {question.confirm}
            </Button>
          </DialogFooter>
        </Form>
      </DialogContent>
    </Dialog>
  );
}
