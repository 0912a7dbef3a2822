import type { ReactElement, ReactNode } from "react";

type PanelProps = {
  title: string;
  /** Says which date and period the panel uses. */
  basis: string;
  summary?: ReactNode;
  children: ReactNode;
};

export function Panel({ title, basis, summary, children }: PanelProps): ReactElement {
  return (
    <section aria-label={title} className="min-w-0 break-inside-avoid rounded-lg border bg-card p-4">
      <div className="mb-3 flex flex-wrap items-start justify-between gap-x-6 gap-y-1">
        <div>
          <h2 className="font-semibold">{title}</h2>
          <p className="text-muted-foreground text-xs">{basis}</p>
        </div>
        {summary && <div className="flex gap-5">{summary}</div>}
      </div>
      {children}
    </section>
  );
}
