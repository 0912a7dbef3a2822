"use client";

import { CloudOff, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { useOutage } from "@/components/client/use-outage";
import { buttonVariants } from "@/components/ui/button-variants";
import { PageMessage } from "./page-message";

const SAFE = "Everything already saved is safe.";

export function ErrorScreen({ retry }: { retry: () => void }): ReactElement {
  const outage = useOutage(retry);
  const unexpected = outage === null;
  return (
    <PageMessage
      icon={unexpected ? TriangleAlert : CloudOff}
      title={unexpected ? "Unexpected Application Error!" : "This page could not be shown"}
      text={`${unexpected ? "This page could not be shown." : (outage ?? "")} ${SAFE}`}
    >
      <button type="button" className={buttonVariants()} onClick={() => retry()}>
        Try again
      </button>
      {!outage && (
        <a href="/" className={buttonVariants({ variant: "outline" })}>
          Go to dashboard
        </a>
      )}
    </PageMessage>
  );
}
