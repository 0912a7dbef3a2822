import type { ReactElement } from "react";
import { toast } from "sonner";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Combobox } from "@/components/fields/combobox";
import { optionsOf } from "@/components/fields/master-options";
import { RadioGroup } from "@/components/fields/radio-group";
import { FormDialog } from "@/components/form/form-dialog";
import { FormField, TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import type { Owner, PartName } from "@/lib/stock/catalogue/part";
import type { Balance } from "@/lib/stock/ledger/movement";
import { exact, formatQuantity, readQuantity, type Unit } from "@/lib/values/quantity";
import { countStockAction } from "./actions";
import { OWNER_OPTIONS } from "./options";

type Props = {
  part: PartName;
  /** Where the count starts: by default in the store, of our own stock. */
  engineerId?: number | null;
  owner?: Owner;
  onCounted: () => void;
  onClose: () => void;
};

const STORE = 0;
/** The figure must not move under someone who is counting against it. */
const HELD_STILL = { revalidateOnFocus: false, revalidateOnReconnect: false };

function heldIn(balances: Balance[], place: number, owner: Owner): number {
  const { quantity = 0, brandOwned = 0 } =
    balances.find(({ engineerId }) => (engineerId ?? STORE) === place) ?? {};
  return owner === "brand" ? brandOwned : exact(quantity - brandOwned);
}

function describeDifference(difference: number, unit: Unit | null): string {
  if (difference === 0) return "the same as the ledger";
  return `${formatQuantity(Math.abs(difference), unit)} ${difference > 0 ? "more" : "less"} than the ledger`;
}

/** It reads the balances and the engineers itself, so any screen can open it. */
export function CountDialog({ part, engineerId, owner = "centre", onCounted, onClose }: Props): ReactElement {
  const balances = useScreenQuery("listBalances", { partId: part.id }, HELD_STILL);
  const engineers = useScreenQuery("listCallChoices", {}).data?.engineer ?? [];
  const form = useForm({
    defaultValues: { engineerId: engineerId ?? STORE, owner, counted: "", reason: "" },
    save(values, key) {
      const expected = balances.data && heldIn(balances.data, values.engineerId, values.owner);
      return countStockAction(
        { ...values, engineerId: values.engineerId || null, partId: part.id, expected },
        key,
      );
    },
    onRefused: ({ kind }) => kind === "conflict" && void balances.mutate(),
    onSaved({ quantity }): void {
      toast.success(`Count saved: ${describeDifference(quantity, part.unit)}`);
      onCounted();
      onClose();
    },
  });
  const typed = form.watch();
  const held = balances.data && heldIn(balances.data, typed.engineerId, typed.owner);
  const counted = readQuantity(typed.counted);

  return (
    <FormDialog
      {...{ form, onClose }}
      title="Count stock"
      description={`${part.code} · ${part.name}`}
      submitLabel="Save count"
    >
      <FormField form={form} name="engineerId" label="Where" className="col-span-full">
        {(control) => (
          <Combobox
            {...control}
            options={[{ value: STORE, label: "Store" }, ...optionsOf(engineers)]}
            onChange={(place) => control.onChange(place ?? STORE)}
          />
        )}
      </FormField>
      {part.brand && (
        <div className="col-span-full">
          <RadioGroup
            legend="Whose"
            options={OWNER_OPTIONS}
            value={typed.owner}
            onChange={(chosen) => form.change("owner", chosen)}
          />
        </div>
      )}
      <TextField
        form={form}
        name="counted"
        label="Counted"
        required
        inputMode="decimal"
        className="col-span-full"
        hint={
          held === undefined
            ? (balances.error?.message ?? "Reading the ledger…")
            : `The ledger says ${formatQuantity(held, part.unit)}.${counted === null ? "" : ` This is ${describeDifference(exact(counted - held), part.unit)}.`}`
        }
      />
      <TextField
        form={form}
        name="reason"
        label="Reason"
        required
        className="col-span-full"
        placeholder="Monthly count, damaged, lost"
      />
    </FormDialog>
  );
}
