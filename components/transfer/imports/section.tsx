import { ChevronRight } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { cn } from "@/components/ui/utils";
import { formatCount } from "@/lib/values/text";

type FoldProps = {
  title: ReactNode;
  count?: number;
  note?: ReactNode;
  folded?: boolean;
  action?: ReactNode;
  children: ReactNode;
};

/** A titled part of a report. While folded its contents are not rendered, as they may be a thousand rows. */
export function Fold({ title, count, note, folded = false, action, children }: FoldProps): ReactElement {
  const [open, setOpen] = useState(!folded);
  return (
    <div>
      <div className="flex items-center justify-between gap-2">
        <h3 className="font-medium">
          <button
            type="button"
            aria-expanded={open}
            onClick={() => setOpen(!open)}
            className="flex min-h-11 items-center gap-1 rounded-md text-left md:min-h-7"
          >
            <ChevronRight className={cn("size-4 shrink-0 text-muted-foreground", open && "rotate-90")} />
            <span>
              {title}
              {count !== undefined && (
                <span className="text-muted-foreground tabular-nums"> ({formatCount(count)})</span>
              )}
            </span>
          </button>
        </h3>
        {action}
      </div>
      {note && <p className="wrap-anywhere pl-5 text-muted-foreground text-xs">{note}</p>}
      {open && <div className="mt-1.5">{children}</div>}
    </div>
  );
}

type SectionProps = Omit<FoldProps, "title" | "note"> & {
  title: string;
  note: string;
  shown: number;
  total: number;
};

export function Section({ title, note, shown, total, children, ...fold }: SectionProps): ReactElement | null {
  if (total === 0) return null;
  return (
    <Fold
      {...fold}
      title={title}
      count={total}
      note={shown < total ? `${note} The first ${formatCount(shown)} are listed.` : note}
    >
      <section
        aria-label={title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
        tabIndex={0}
        className="max-h-96 overflow-auto rounded-md border md:max-h-60"
      >
        {children}
      </section>
    </Fold>
  );
}
