import type { ComponentProps, ReactElement } from "react";
import { SIGNATURE_BOX } from "@/lib/field/finishing/strokes";

type Props = ComponentProps<"svg"> & { strokes: string; label?: string };

/** Give it a height or a width: the other follows. */
export function Signature({
  strokes,
  label = "Customer's signature",
  className = "",
  ...svg
}: Props): ReactElement {
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${SIGNATURE_BOX.width} ${SIGNATURE_BOX.height}`}
      className={`max-w-full print:text-[black] ${className}`}
      {...svg}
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
