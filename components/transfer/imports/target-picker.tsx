import { type ReactElement, useState } from "react";
import { useDesk } from "@/components/client/desk-context";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Combobox } from "@/components/fields/combobox";
import { AddEngineerDialog } from "@/components/transfer/engineers/add-engineer-dialog";
import { nameKey } from "@/lib/directory/masters/spelling";
import type { ValueAnswer } from "@/lib/transfer/imports/answers";
import type { OurValue } from "@/lib/transfer/imports/values/our-values";

const [NOBODY, ADD] = ["nobody", "add"];
/** A preview may have hundreds of these pickers, which appear together and share one read. */
const SHARED = { dedupingInterval: 1000 };

type Props = { value: ValueAnswer; onChange: (target: string) => void };

function optionsOf(values: OurValue[] = [], chosen: string): { value: string; label: string }[] {
  return values
    .filter(({ active, target }) => active || target === chosen)
    .map(({ target, label }) => ({ value: target, label }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

function EngineerPicker({ value: { written, target }, onChange }: Props): ReactElement {
  const { data: ours, mutate } = useScreenQuery("listOurValues", {}, SHARED);
  const mayAdd = useDesk().role === "admin";
  const [adding, setAdding] = useState(false);
  return (
    <>
      <Combobox
        aria-label={`Meaning of ${written}`}
        options={[
          { value: NOBODY, label: "Leave unassigned" },
          ...(mayAdd ? [{ value: ADD, label: "Add as an engineer" }] : []),
          ...optionsOf(ours?.engineer, target),
        ]}
        value={target || NOBODY}
        onChange={(picked) =>
          picked === ADD ? setAdding(true) : onChange(picked === NOBODY ? "" : (picked ?? ""))
        }
      />
      {adding && (
        <AddEngineerDialog
          name={written}
          onAdded={onChange}
          onClose={() => {
            setAdding(false);
            void mutate();
          }}
        />
      )}
    </>
  );
}

function NamePicker({ value: { kind, written, target }, onChange }: Props): ReactElement {
  const { data: ours } = useScreenQuery("listOurValues", {}, SHARED);
  const unknown = [...new Set([target, written])]
    .filter((name) => !ours?.[kind].some((one) => nameKey(one.target) === nameKey(name)))
    .map((name) => ({ value: name, label: ours ? `Create "${name}"` : name }));
  return (
    <Combobox
      aria-label={`Meaning of ${written}`}
      options={[...unknown, ...optionsOf(ours?.[kind], target)]}
      value={target}
      onChange={(picked) => picked && onChange(picked)}
      onCreate={onChange}
    />
  );
}

/** Picks what one of a source's words stands for: one of ours, or one to create. */
export function TargetPicker(props: Props): ReactElement {
  return props.value.kind === "engineer" ? <EngineerPicker {...props} /> : <NamePicker {...props} />;
}
