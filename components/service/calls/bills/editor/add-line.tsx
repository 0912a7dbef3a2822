import { Plus } from "lucide-react";
import type { ReactElement, Ref } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Combobox } from "@/components/fields/combobox";
import { useFormKit } from "@/components/form/form";
import { Button } from "@/components/ui/button";
import { type Line, partLine, serviceLine } from "@/lib/money/billing/document";
import type { CallBills } from "@/lib/money/invoices/call-bills";
import { formatRupees } from "@/lib/values/rupees";
import { PartPicker } from "../../parts/part-picker";
import type { Draft } from "./draft";

export type BilledCall = { id: number; brandId?: number };

type Props = {
  call: BilledCall;
  bills: CallBills;
  /** Why there must be a line, after a save without one. */
  error?: string;
  onListed: (line: Line) => void;
  onOwn: (description: string, kind: "labour" | "part") => void;
  ref: Ref<HTMLButtonElement>;
};

/** The three ways to a new line: the price list, the parts catalogue, and one's own words. */
export function AddLine({ call, bills, error, onListed, onOwn, ref }: Props): ReactElement {
  const { terms, brandPays, cover } = bills;
  const { holdFor } = useFormKit<Draft>();
  const { data: services, error: failure } = useScreenQuery("listServices", {});
  const keepsStock = useScreenQuery("listCallParts", { callId: call.id }).data?.keepsStock;

  function addService(id: number | null): void {
    const service = services?.find((each) => each.id === id);
    if (service) onListed(serviceLine(terms, service, brandPays || cover !== null));
  }

  return (
    <div className="grid items-start gap-2 md:grid-cols-[1fr_1fr_auto]">
      <Combobox
        ref={ref}
        aria-label="Add a service"
        aria-invalid={error ? true : undefined}
        placeholder="Add a service"
        options={(services ?? []).map(({ id, name, price }) => ({
          value: id,
          label: name,
          hint: formatRupees(price),
        }))}
        whyEmpty={
          failure?.message ?? (services ? "The price list is empty. Type the line's own words." : "Loading…")
        }
        value={null}
        onChange={addService}
        onCreate={(words) => onOwn(words, "labour")}
      />
      {keepsStock && (
        <PartPicker
          label="Add a part"
          brandId={call.brandId}
          holdFor={holdFor}
          onPick={(part) => onListed(partLine(terms, part, 1, cover?.partsCovered))}
        />
      )}
      <div className="flex gap-2 max-md:*:flex-1">
        <Button variant="outline" onClick={() => onOwn("", "labour")}>
          <Plus />
          Other labour
        </Button>
        <Button variant="outline" onClick={() => onOwn("", "part")}>
          <Plus />
          Other part
        </Button>
      </div>
      {error && (
        <p role="alert" className="col-span-full text-danger text-xs">
          {error}
        </p>
      )}
    </div>
  );
}
