import type { ReactElement, ReactNode } from "react";
import { cn } from "@/components/ui/utils";

type PageHeaderProps = {
  title: string;
  /** A quiet note beside the title, such as a count. */
  description?: ReactNode;
  className?: string;
  /** The page's actions. */
  children?: ReactNode;
};

export function PageHeader({ title, description, className, children }: PageHeaderProps): ReactElement {
  return (
    <div className={cn("flex min-h-8 flex-wrap items-center justify-between gap-x-4 gap-y-2", className)}>
      <div className="flex min-w-0 flex-wrap items-baseline gap-x-3">
        <h1 className="font-semibold text-lg tracking-tight">{title}</h1>
        {description && <div className="wrap-anywhere text-muted-foreground">{description}</div>}
      </div>
      {children && <div className="flex flex-wrap items-center gap-2">{children}</div>}
    </div>
  );
}
