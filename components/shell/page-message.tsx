import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

type PageMessageProps = { icon: LucideIcon; title: string; text: string; children: ReactNode };

/** Stands in for a page that cannot be shown. `children` are the ways forward. */
export function PageMessage({ icon: Icon, title, text, children }: PageMessageProps): ReactElement {
  return (
    <div className="mx-auto flex min-h-[70dvh] max-w-sm flex-col items-center justify-center gap-1 p-6 text-center">
      <div className="mb-3 rounded-md border bg-card p-2.5 text-muted-foreground shadow-xs">
        <Icon className="size-5" />
      </div>
      <h1 className="font-semibold text-lg tracking-tight">{title}</h1>
      <p className="text-muted-foreground">{text}</p>
      <div className="mt-4 flex gap-2">{children}</div>
    </div>
  );
}
