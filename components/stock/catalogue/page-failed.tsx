import type { ReactElement } from "react";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";

export function pageFailed(title: string, what: string, message: string): ReactElement {
  return (
    <div className="flex flex-col gap-3 p-3 md:p-4">
      <PageHeader title={title} />
      <LoadFailed what={what} message={message} />
    </div>
  );
}
