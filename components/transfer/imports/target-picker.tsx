import type { ReactElement } from "react";
import { Combobox } from "@/components/fields/combobox";
import { nameKey } from "@/lib/directory/masters/spelling";
import type { ValueAnswer } from "@/lib/transfer/imports/answers";
import type { OurValues } from "@/lib/transfer/imports/values/our-values";

const NOBODY = "nobody";

type Props = {
  value: ValueAnswer;
  ours: OurValues | undefined;
  onChange: (target: string) => void;
  onCreate?: (name: string) => void;
};

/** Picks what one of a source's words stands for: one of ours, or a name to create. */
export function TargetPicker({ value, ours, onChange, onCreate = onChange }: Props): ReactElement {
  const { kind, written, target } = value;
  const all = ours?.[kind] ?? [];
  const known = all
    .filter((one) => one.active || one.target === target)
    .map((one) => ({ value: one.target, label: one.label }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const unknown = [...new Set([target || written, written])]
    .filter((name) => !all.some((one) => nameKey(one.target) === nameKey(name)))
    .map((name) => ({ value: name, label: ours ? `Create "${name}"` : name }));
  const isEngineer = kind === "engineer";
  return (
    <Combobox
      aria-label={`Meaning of ${written}`}
      options={[...(isEngineer ? [{ value: NOBODY, label: "Leave unassigned" }] : unknown), ...known]}
      value={isEngineer ? target || NOBODY : target}
      onChange={(picked) => picked && onChange(isEngineer && picked === NOBODY ? "" : picked)}
      onCreate={isEngineer && onCreate === onChange ? undefined : onCreate}
    />
  );
}
