import type { ReactElement, ReactNode } from "react";

type SectionProps = { title: string; actions?: ReactNode; children: ReactNode };

export function Section({ title, actions, children }: SectionProps): ReactElement {
  return (
    <section aria-label={title} className="border-b px-5 py-3.5 last:border-b-0">
      <div className="flex items-center justify-between not-last:mb-2">
        <h3 className="font-semibold text-muted-foreground text-xs uppercase tracking-wide">{title}</h3>
        {actions && <div className="-my-1.5 flex gap-1">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
