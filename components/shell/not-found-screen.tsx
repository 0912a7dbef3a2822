import { SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { buttonVariants } from "@/components/ui/button-variants";
import { PageMessage } from "./page-message";

/** Every page carries its scripts, so it does without `Link`. */
export function NotFoundScreen(): ReactElement {
  return (
    <PageMessage
      icon={SearchX}
      title="Page not found"
      text="The address may be mistyped, or what it pointed to has been deleted."
    >
      <a href="/" className={buttonVariants()}>
        Go to dashboard
      </a>
    </PageMessage>
  );
}
