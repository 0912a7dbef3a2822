import type { ReactElement } from "react";
import { PageFailed } from "@/components/shell/page-failed";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";

type Props = { title: string; what: string; path: string; message: string };

export function Failed({ title, what, path, message }: Props): ReactElement {
  return (
    <PageFailed title={title} what={what} message={message}>
      <Button asChild variant="outline">
        <Link href={path}>Show this month</Link>
      </Button>
    </PageFailed>
  );
}
