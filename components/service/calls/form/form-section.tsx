import type { ReactElement, ReactNode } from "react";

type FormSectionProps = { title?: string; footer?: ReactNode; children: ReactNode };

export function FormSection({ title, footer, children }: FormSectionProps): ReactElement {
  return (
    <section className="rounded-md border bg-card shadow-xs">
      {title && <h2 className="border-b px-4 py-2.5 font-semibold md:px-5">{title}</h2>}
      <div className="grid grid-cols-1 gap-x-6 gap-y-3 p-4 sm:grid-cols-2 md:px-5">{children}</div>
      {footer && <div className="rounded-b-md border-t bg-background px-4 py-2.5 md:px-5">{footer}</div>}
    </section>
  );
}
