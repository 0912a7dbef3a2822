"use client";

import { TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { buttonVariants } from "@/components/ui/button-variants";
import { PageMessage } from "./page-message";

export function ErrorScreen({ retry }: { retry: () => void }): ReactElement {
  return (
    <PageMessage
      icon={TriangleAlert}
      title="Unexpected Application Error!"
      text="This page could not be shown. Everything already saved is safe."
    >
      <button type="button" className={buttonVariants()} onClick={() => retry()}>
        Try again
      </button>
      <a href="/" className={buttonVariants({ variant: "outline" })}>
        Go to dashboard
      </a>
    </PageMessage>
  );
}
