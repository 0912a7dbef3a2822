import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

type EmptyStateProps = { icon: LucideIcon; title: string; text?: string; children?: ReactNode };

/** Stands in for a list's rows. `children` are the ways forward. */
export function EmptyState({ icon: Icon, title, text, children }: EmptyStateProps): ReactElement {
  return (
    <div className="flex flex-1 flex-col items-center justify-center gap-1 rounded-md border bg-card px-6 py-14 text-center">
      <Icon className="mb-2 size-7 text-muted-foreground" strokeWidth={1.5} />
      <h2 className="font-medium text-base">{title}</h2>
      {text && <p className="max-w-sm text-muted-foreground">{text}</p>}
      {children && <div className="mt-3 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}
