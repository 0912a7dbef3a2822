import type { ReactElement } from "react";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";

type Props = { title: string; what: string; path: string; message: string };

export function Failed({ title, what, path, message }: Props): ReactElement {
  return (
    <div className="flex flex-col gap-3 p-3 md:p-4">
      <PageHeader title={title}>
        <Button asChild variant="outline">
          <Link href={path}>Show this month</Link>
        </Button>
      </PageHeader>
      <LoadFailed what={what} message={message} />
    </div>
  );
}
