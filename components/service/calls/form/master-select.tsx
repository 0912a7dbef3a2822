import { type ReactElement, type Ref, useState } from "react";
import { useWatch } from "react-hook-form";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { createMasterAction } from "@/components/directory/masters/actions";
import { createFailure } from "@/components/directory/masters/wording";
import { Combobox } from "@/components/fields/combobox";
import type { ControlProps } from "@/components/fields/field";
import type { Choice } from "@/lib/directory/masters/call-choices";
import { findByName } from "@/lib/directory/masters/spelling";
import { CALL_FIELDS, type MasterField } from "@/lib/service/calls/fields";
import { newSaveKey } from "@/lib/values/save-key";
import { readTypedDay } from "@/lib/values/typed-day";
import { useWorkload } from "../use-workload";
import { useCallForm, useFormSetup } from "./form-context";
import type { FormValues } from "./form-values";

type MasterSelectProps = ControlProps & {
  field: MasterField;
  value: string;
  onChange: (id: string) => void;
  onRefused: (message: string) => void;
  ref: Ref<HTMLButtonElement>;
};

export function MasterSelect({
  field,
  value,
  onChange,
  onRefused,
  ...control
}: MasterSelectProps): ReactElement {
  const { choices, call, role, openedOn } = useFormSetup();
  const { holdFor } = useCallForm();
  const [added, setAdded] = useState<Choice[]>([]);
  const [adding, setAdding] = useState<string | null>(null);
  const [keys] = useState(new Map<string, string>());
  const kind = CALL_FIELDS[field].master;

  const typedVisit = useWatch<FormValues, "visitDate">({ name: "visitDate", disabled: kind !== "engineer" });
  const workloadOf = useWorkload(kind === "engineer" ? (readTypedDay(typedVisit) ?? openedOn) : null);

  const known: Choice[] = choices[kind];
  const options = [...known, ...added.filter((choice) => !known.some(({ id }) => id === choice.id))]
    .filter(({ id, active }) => active || id === call?.[field] || String(id) === value)
    .map(({ id, name, active }) => ({
      value: String(id),
      label: name,
      hint: active ? workloadOf(id) : "Disabled",
    }));

  function take({ id }: Choice): true {
    onChange(String(id));
    return true;
  }

  function refuse(message: string): false {
    onRefused(message);
    return false;
  }

  async function add(name: string): Promise<boolean> {
    if (kind === "engineer") return false;
    const same = findByName([...known, ...added], name);
    if (same?.active) return take(same);
    if (same) return refuse(`${same.name} is disabled. Choose another.`);
    setAdding(name);
    const key = keys.get(name) ?? newSaveKey();
    keys.set(name, key);
    const outcome = await send(() => createMasterAction({ kind, name }, key));
    setAdding(null);
    if (!outcome.ok) {
      const { fields, message } = outcome.problem;
      return refuse(fields ? message : createFailure(kind, message));
    }
    keys.delete(name);
    setAdded((earlier) => [...earlier, outcome.data]);
    toast.success(`Added ${outcome.data.name}`);
    return take(outcome.data);
  }

  return (
    <Combobox
      {...control}
      options={options}
      value={value || null}
      onChange={(id) => onChange(id ?? "")}
      clearable={kind === "engineer"}
      placeholder={kind === "engineer" ? "Not assigned" : "Select"}
      onCreate={role === "admin" && kind !== "engineer" ? (name) => holdFor(add(name)) : undefined}
    >
      {adding && `Adding ${adding}...`}
    </Combobox>
  );
}
