import { type ReactElement, useState } from "react";
import { useWatch } from "react-hook-form";
import { send } from "@/components/client/send";
import type { SaveRefusalDetail } from "@/lib/service/calls/call";
import { nextCallNumberAction } from "./actions";
import { CallField } from "./call-field";
import { CallLink } from "./call-link";
import { useCallForm, useFormSetup } from "./form-context";
import type { FormValues } from "./form-values";

export function CallNumberField({ refusal }: { refusal?: SaveRefusalDetail }): ReactElement {
  const { role } = useFormSetup();
  const { change, setError, setFocus, getValues } = useCallForm();
  const isEmpty = useWatch<FormValues, "callNumber">({ name: "callNumber" }).trim() === "";
  const [generating, setGenerating] = useState(false);
  const taken =
    refusal?.reason === "callNumberTaken" && (role === "admin" || !refusal.inBin) ? refusal : null;

  async function generate(): Promise<void> {
    setFocus("callNumber");
    setGenerating(true);
    const outcome = await send(nextCallNumberAction);
    setGenerating(false);
    if (!outcome.ok) setError("callNumber", { message: outcome.problem.message });
    else if (getValues("callNumber").trim() === "") change("callNumber", outcome.data);
  }

  return (
    <CallField
      name="callNumber"
      action={
        isEmpty && (
          <button
            type="button"
            disabled={generating}
            onClick={generate}
            className="link relative after:absolute after:-inset-x-2 after:-top-5 after:-bottom-1 md:after:hidden"
          >
            {generating ? "Generating..." : "Generate"}
          </button>
        )
      }
      remedy={
        taken && (
          <CallLink id={taken.callId} inBin={taken.inBin}>
            View that call
          </CallLink>
        )
      }
    />
  );
}
