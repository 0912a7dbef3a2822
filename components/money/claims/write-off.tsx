import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { Form, FormFailure } from "@/components/form/form";
import { TextField } from "@/components/form/form-field";
import { requiredText } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { Claim } from "@/lib/money/claims/claim";
import { sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { reverseWriteOffsAction, writeOffAction } from "./actions";

type Props = { claims: Claim[]; onDone: () => void };

function WriteOffDialog({
  claims,
  reverses,
  onDone,
  onClose,
}: Props & { reverses: boolean; onClose: () => void }): ReactElement {
  const router = useRouter();
  const callIds = claims.map(({ id }) => id);
  const shown = sumMoney(claims.map(({ owed }) => owed)) ?? "0.00";

  function finish(): void {
    onDone();
    router.refresh();
  }

  const form = useForm({
    defaultValues: { reason: "" },
    rules: () => (reverses ? {} : { reason: requiredText("Say why") }),
    save: ({ reason }, key) =>
      reverses ? reverseWriteOffsAction(callIds, key) : writeOffAction({ callIds, reason, shown }, key),
    onSaved({ amount, calls }): void {
      toast.success(
        `${reverses ? "Reversed" : "Written off"}: ${formatRupees(amount)} on ${countOf(calls, "call")}`,
      );
      finish();
    },
    onRefused({ kind, message, detail }): void {
      if (kind !== "conflict" && kind !== "notFound") return;
      toast.error(
        detail ? "These claims were already written off, with the reason of your earlier try." : message,
      );
      finish();
    },
  });

  const calls = countOf(claims.length, "call");
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      variant="primary"
      title={
        reverses ? `Reverse the write-off on ${calls}?` : `Write off ${formatRupees(shown)} on ${calls}?`
      }
      text={
        reverses
          ? "What the brand has not paid is owed again."
          : "It is no longer owed. If the brand pays after all, that still counts."
      }
      confirmLabel={reverses ? "Reverse" : "Write off"}
      cancelLabel="Cancel"
      busy={form.sending}
      onConfirm={form.submit}
    >
      <Form form={form} guard={false} className="flex flex-col gap-2 empty:hidden">
        {!reverses && <TextField form={form} name="reason" label="Reason" required autoFocus />}
        <FormFailure form={form} />
      </Form>
    </ConfirmDialog>
  );
}

/** What can be done with the ticked claims. */
export function WriteOffBar({ claims, onDone }: Props): ReactElement {
  const [asking, ask] = useState<"writeOff" | "reverse">();
  const owed = claims.filter((claim) => claim.owed !== "0.00");
  const waived = claims.filter((claim) => claim.writeOffReason !== null);
  return (
    <div className="sticky bottom-3 z-20 flex flex-wrap items-center gap-2 self-center rounded-md border bg-card px-3 py-2 shadow-overlay">
      <span className="font-medium">{countOf(claims.length, "claim")} selected</span>
      {owed.length > 0 && (
        <Button variant="outline" onClick={() => ask("writeOff")}>
          Write off
        </Button>
      )}
      {waived.length > 0 && (
        <Button variant="outline" onClick={() => ask("reverse")}>
          Reverse write-off
        </Button>
      )}
      <Button variant="ghost" onClick={onDone}>
        Clear
      </Button>
      {asking && (
        <WriteOffDialog
          claims={asking === "reverse" ? waived : owed}
          reverses={asking === "reverse"}
          onDone={onDone}
          onClose={() => ask(undefined)}
        />
      )}
    </div>
  );
}
