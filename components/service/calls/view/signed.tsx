import type { ReactElement } from "react";
import { Signature } from "@/components/ui/signature";
import type { CallSignature } from "@/lib/service/calls/signature";
import { formatInstant } from "@/lib/values/day";

type SignedProps = { signature: CallSignature; timeZone: string };

export function Signed({ signature, timeZone }: SignedProps): ReactElement {
  return (
    <>
      <Signature strokes={signature.strokes} className="h-20" />
      <p className="wrap-anywhere text-muted-foreground text-xs">
        Signed {formatInstant(signature.signedAt, timeZone)}, taken by {signature.engineerName}
      </p>
    </>
  );
}
