import { SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { PageMessage } from "./page-message";

export function NotFoundScreen(): ReactElement {
  return (
    <PageMessage
      icon={SearchX}
      title="Page not found"
      text="The address may be mistyped, or what it pointed to has been deleted."
    >
      <Button asChild>
        <Link href="/">Go to dashboard</Link>
      </Button>
    </PageMessage>
  );
}
