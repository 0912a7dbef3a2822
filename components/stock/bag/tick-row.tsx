import { type ReactElement, type ReactNode, useId } from "react";
import { Checkbox } from "@/components/ui/checkbox";
import { cn } from "@/components/ui/utils";

export function withTicks<Id>(ticked: Id[], ids: Id[], on: boolean): Id[] {
  return [...ticked.filter((id) => !ids.includes(id)), ...(on ? ids : [])];
}

type TickRowProps = {
  label: string;
  checked: boolean;
  onChange: (on: boolean) => void;
  className?: string;
  children: ReactNode;
};

export function TickRow({ label, checked, onChange, className, children }: TickRowProps): ReactElement {
  const id = useId();
  return (
    <div className={cn("flex items-center gap-3 border-b px-5", className)}>
      <Checkbox
        id={id}
        aria-label={label}
        checked={checked}
        onCheckedChange={(on) => onChange(on === true)}
      />
      <label
        htmlFor={id}
        className="flex min-h-11 min-w-0 flex-1 cursor-pointer items-center gap-2 py-1 md:min-h-8"
      >
        {children}
      </label>
    </div>
  );
}
