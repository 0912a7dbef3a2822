import { type ReactElement, type SubmitEvent, useState } from "react";
import { RadioGroup } from "@/components/fields/radio-group";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
  PinnedDialogFooter,
} from "@/components/ui/dialog";
import type { PaymentMethod } from "@/lib/values/payment-method";
import { formatRupees } from "@/lib/values/rupees";
import { PaymentLines } from "../payments/payment-lines";
import { METHOD_OPTIONS } from "../payments/wording";
import type { Answer, PaymentQuestion } from "./payment-answer";
import { type Meaning, meaningsOf } from "./payment-meanings";

type Props = {
  question: PaymentQuestion;
  /** The engineer that the call will have once saved. */
  engineer: string | undefined;
  onAnswer: (answer: Answer) => void;
  onClose: () => void;
};

function MeaningLabel({ title, total, effect, doubt }: Meaning): ReactElement {
  return (
    <>
      <span className="font-medium">
        {title}: the total is {formatRupees(total)}
      </span>{" "}
      <span className="block text-muted-foreground">{effect}</span>
      {doubt && <span className="block text-warning">{doubt}</span>}
    </>
  );
}

/** Nothing is chosen at first, so that a hasty Enter cannot add or rewrite money. */
export function PaymentQuestionDialog({ question, engineer, onAnswer, onClose }: Props): ReactElement {
  const { loaded, typed, now } = question;
  const was = now?.total ?? loaded;
  const meanings = meaningsOf(question);
  const [chosen, setChosen] = useState<Meaning["value"] | null>(null);
  const [method, setMethod] = useState<PaymentMethod>("cash");
  const [taker, setTaker] = useState(engineer ? "engineer" : "counter");
  const meaning = meanings.find(({ value }) => value === chosen);

  function answer(event: SubmitEvent): void {
    event.preventDefault();
    if (!meaning) return;
    const asPayment = meaning.isPayment && { method, atCounter: taker === "counter" };
    // A call whose payments come to nothing has an empty field.
    onAnswer({ from: Number(was) === 0 ? "" : was, total: meaning.total, asPayment });
  }

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent role="alertdialog" className="max-w-xl">
        <DialogHeader>
          <DialogTitle>Correction or new payment?</DialogTitle>
          <DialogDescription>
            This call {was === loaded ? "already" : "now"} has {formatRupees(was)} in Receive from Engineer
            {was !== loaded && `, not the ${formatRupees(loaded)} that it had when you opened it`}.
          </DialogDescription>
        </DialogHeader>
        {now && <PaymentLines {...now} />}
        <form data-saves onSubmit={answer} className="flex flex-col gap-4">
          <RadioGroup
            stacked
            legend={`What is the ${formatRupees(typed)} that you typed?`}
            options={meanings.map((each) => ({ value: each.value, label: <MeaningLabel {...each} /> }))}
            value={chosen}
            onChange={setChosen}
          />
          {meaning?.isPayment && (
            <div className="grid gap-3 sm:grid-cols-2">
              <RadioGroup legend="Method" options={METHOD_OPTIONS} value={method} onChange={setMethod} />
              <RadioGroup
                legend="Taken by"
                options={[
                  ...(engineer ? [{ value: "engineer", label: engineer }] : []),
                  { value: "counter", label: "The counter" },
                ]}
                value={taker}
                onChange={setTaker}
                hint="For another engineer or day, go back and use Add payment."
              />
            </div>
          )}
          <PinnedDialogFooter>
            <Button type="button" variant="outline" onClick={onClose}>
              Keep editing
            </Button>
            <Button type="submit" disabled={!meaning}>
              Save
            </Button>
          </PinnedDialogFooter>
        </form>
      </DialogContent>
    </Dialog>
  );
}
