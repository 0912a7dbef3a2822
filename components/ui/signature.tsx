import type { ReactElement } from "react";
import { SIGNATURE_BOX } from "@/lib/field/finishing/strokes";
import { cn } from "./utils";

type SignatureProps = { strokes: string; className?: string };

/** Give it a height or a width: the other follows. */
export function Signature({ strokes, className }: SignatureProps): ReactElement {
  return (
    <svg
      role="img"
      aria-label="Customer's signature"
      viewBox={`0 0 ${SIGNATURE_BOX.width} ${SIGNATURE_BOX.height}`}
      className={cn("max-w-full print:text-[black]", className)}
    >
      <path
        d={strokes}
        fill="none"
        stroke="currentColor"
        strokeWidth={5}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
