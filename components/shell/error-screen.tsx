"use client";

import { TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { PageMessage } from "./page-message";

export function ErrorScreen({ retry }: { retry: () => void }): ReactElement {
  return (
    <PageMessage
      icon={TriangleAlert}
      title="Unexpected Application Error!"
      text="This page could not be shown. Everything already saved is safe."
    >
      <Button onClick={() => retry()}>Try again</Button>
      <Button variant="outline" asChild>
        <a href="/">Go to dashboard</a>
      </Button>
    </PageMessage>
  );
}
