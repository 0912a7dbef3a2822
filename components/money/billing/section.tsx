import type { ReactElement, ReactNode } from "react";

type Props = { title: string; text?: string; children: ReactNode };

export function Section({ title, text, children }: Props): ReactElement {
  return (
    <section className="grid gap-3 rounded-md border bg-card p-4 sm:grid-cols-2">
      <div className="col-span-full">
        <h2 className="font-semibold">{title}</h2>
        {text && <p className="text-muted-foreground">{text}</p>}
      </div>
      {children}
    </section>
  );
}
