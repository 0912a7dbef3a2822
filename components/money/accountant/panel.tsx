import type { ReactElement, ReactNode } from "react";

type Props = { title: string; note: string; children: ReactNode };

/** `note` says how its figures were worked out, or what to do with it. */
export function Panel({ title, note, children }: Props): ReactElement {
  return (
    <section aria-label={title} className="flex min-w-0 flex-col gap-2">
      <div>
        <h2 className="font-medium">{title}</h2>
        <p className="text-muted-foreground text-xs">{note}</p>
      </div>
      {children}
    </section>
  );
}

/** Rows of words, each with a figure or a button at its end. */
export function PanelRows({
  rows,
}: {
  rows: { name: string; text: string; end: ReactNode }[];
}): ReactElement {
  return (
    <dl className="divide-y rounded-md border bg-card">
      {rows.map(({ name, text, end }) => (
        <div
          key={name}
          className="flex items-center justify-between gap-x-4 gap-y-2 px-3 py-2 max-sm:has-[button]:flex-wrap"
        >
          <dt className="wrap-anywhere min-w-0">
            {name}
            <span className="block text-muted-foreground text-xs">{text}</span>
          </dt>
          <dd className="whitespace-nowrap font-medium tabular-nums">{end}</dd>
        </div>
      ))}
    </dl>
  );
}
