"use client";

import { Printer } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import { Button } from "@/components/ui/button";

type Props = Pick<ComponentProps<typeof Button>, "variant" | "disabled"> & { onPrint?: () => void };

export function PrintButton({ onPrint = () => window.print(), ...props }: Props): ReactElement {
  return (
    <Button {...props} onClick={onPrint}>
      <Printer />
      Print
    </Button>
  );
}
