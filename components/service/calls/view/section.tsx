import type { ReactElement, ReactNode } from "react";

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className="border-b px-5 py-3.5 last:border-b-0">
      <h3 className="mb-2 font-semibold text-muted-foreground text-xs uppercase tracking-wide">{title}</h3>
      {children}
    </section>
  );
}
