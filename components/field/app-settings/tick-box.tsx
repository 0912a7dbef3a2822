import { type ComponentProps, type ReactElement, useId } from "react";
import { Checkbox } from "@/components/ui/checkbox";
import type { Requirement } from "@/lib/field/finishing/requirement";
import { REQUIREMENT_LABELS } from "@/lib/field/finishing/rule";

type TickBoxProps = { requirement: Requirement } & ComponentProps<typeof Checkbox>;

export function TickBox({ requirement, ...box }: TickBoxProps): ReactElement {
  const id = useId();
  return (
    <label htmlFor={id} className="flex h-11 items-center gap-2 whitespace-nowrap md:h-8">
      <Checkbox id={id} {...box} />
      {REQUIREMENT_LABELS[requirement]}
    </label>
  );
}
