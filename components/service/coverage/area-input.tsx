import { Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { BoundControl } from "@/components/form/form-field";
import { Button } from "@/components/ui/button";
import { Textarea } from "@/components/ui/textarea";
import { cn } from "@/components/ui/utils";
import { routeKey } from "@/lib/service/coverage/coverage";

export type Suggestion = { area: string; note?: string | null; uncovered: boolean };

type Props = BoundControl<string> & {
  placeholder: string;
  /** The areas that the text holds now. */
  entries: string[];
  suggestions: Suggestion[];
};

const SHOWN = 4;

function withArea(text: string, area: string): string {
  const kept = text.replace(/[\s,;]+$/, "");
  const ownLine = /[,;]/.test(area) || kept.includes("\n");
  return kept && ownLine ? `${kept}\n${area}` : [kept, area].filter(Boolean).join(", ");
}

/** A box to type or paste many areas into, above those that calls use. The ones that nobody covers come first. */
export function AreaInput({ entries, suggestions, value, onChange, ...control }: Props): ReactElement {
  const [all, setAll] = useState(false);
  const taken = new Set(entries.map(routeKey));
  const left = suggestions
    .filter(({ area }) => !taken.has(routeKey(area)))
    .sort((a, b) => Number(b.uncovered) - Number(a.uncovered));
  return (
    <>
      <Textarea
        {...control}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="tabular-nums"
      />
      <div className="flex max-h-36 flex-wrap gap-1 overflow-y-auto p-0.5 empty:hidden">
        {left.slice(0, all ? undefined : SHOWN).map(({ area, note, uncovered }) => (
          <Button
            key={area}
            variant="ghost"
            size="sm"
            className={cn(
              "max-w-full gap-1 px-1.5 font-normal text-xs md:h-6",
              uncovered ? "bg-warning-tint text-warning" : "bg-muted",
            )}
            title={uncovered ? "Nobody covers it" : undefined}
            aria-label={`Add ${area} ${note ?? ""}`.trim()}
            onClick={() => onChange(withArea(value, area))}
          >
            <Plus className="size-3" />
            <span className="truncate">
              {area} {note}
            </span>
          </Button>
        ))}
        {!all && left.length > SHOWN && (
          <Button variant="ghost" size="sm" className="px-1.5 text-xs md:h-6" onClick={() => setAll(true)}>
            {left.length - SHOWN} more
          </Button>
        )}
      </div>
    </>
  );
}
