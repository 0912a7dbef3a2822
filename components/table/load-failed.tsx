"use client";

import { CloudOff } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, useTransition } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "./empty-state";

export function LoadFailed({ what, message }: { what: string; message: string }): ReactElement {
  const router = useRouter();
  const [retrying, startRetry] = useTransition();
  return (
    <EmptyState icon={CloudOff} title={`Could not load ${what}`} text={message}>
      <Button variant="outline" disabled={retrying} onClick={() => startRetry(router.refresh)}>
        Retry
      </Button>
    </EmptyState>
  );
}
