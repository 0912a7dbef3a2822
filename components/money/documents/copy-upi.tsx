"use client";

import type { ReactElement } from "react";
import { copyText } from "@/components/client/copy-text";
import { Button } from "@/components/ui/button";

/** A customer cannot scan their own screen, and apps refuse a tapped link to a personal address. */
export function CopyUpi({ upiId }: { upiId: string }): ReactElement {
  return (
    <Button
      variant="outline"
      className="mt-1.5 print:hidden"
      onClick={() => copyText(upiId, "UPI address copied")}
    >
      Copy UPI address
    </Button>
  );
}
