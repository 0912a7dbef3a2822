import type { ReactElement, ReactNode } from "react";
import { LoadFailed } from "@/components/table/load-failed";
import { PageHeader } from "./page-header";

type Props = { title: string; what: string; message: string; children?: ReactNode };

/** Stands in for a page whose data could not be read. `children` are actions beside its title. */
export function PageFailed({ title, what, message, children }: Props): ReactElement {
  return (
    <div className="flex flex-col gap-3 p-3 md:p-4">
      <PageHeader title={title}>{children}</PageHeader>
      <LoadFailed what={what} message={message} />
    </div>
  );
}
