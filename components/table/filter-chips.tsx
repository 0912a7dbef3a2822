import { X } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";

export type Chip = { label: string; remove: () => void };

export function FilterChips({ chips, onClear }: { chips: Chip[]; onClear: () => void }): ReactElement | null {
  if (chips.length === 0) return null;
  return (
    <ul aria-label="Filters in use" className="flex flex-wrap items-center gap-1">
      {chips.map(({ label, remove }) => (
        <li key={label}>
          <button
            type="button"
            aria-label={`Remove filter ${label}`}
            className="flex h-11 max-w-72 items-center gap-1 rounded-md bg-primary-tint pr-1.5 pl-2 font-medium text-primary-strong text-xs hover:bg-primary/15 md:h-6"
            onClick={remove}
          >
            <span className="truncate">{label}</span>
            <X className="size-3 shrink-0" />
          </button>
        </li>
      ))}
      <li>
        <Button variant="ghost" size="sm" className="text-xs md:h-6" onClick={onClear}>
          Clear all
        </Button>
      </li>
    </ul>
  );
}
