import type { ComponentProps, ReactElement } from "react";
import { SIGNATURE_BOX } from "@/lib/field/finishing/strokes";

type Props = ComponentProps<"svg"> & { label: string; strokes: string };

export function SignatureDrawing({ label, strokes, ...svg }: Props): ReactElement {
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${SIGNATURE_BOX.width} ${SIGNATURE_BOX.height}`}
      {...svg}
    >
      <path
        d={strokes}
        fill="none"
        stroke="currentColor"
        strokeWidth={4}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
