import { usePathname, useSearchParams } from "next/navigation";
import type { ReactElement } from "react";
import { partTwoPath } from "@/components/client/desk";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { ClaimDetails } from "@/components/service/calls/view/claim-details";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import {
  Sheet,
  SheetContent,
  SheetDescription,
  SheetFooter,
  SheetHeader,
  SheetTitle,
} from "@/components/ui/sheet";
import { Skeleton } from "@/components/ui/skeleton";

export function ClaimSheet({ id, onClose }: { id: number; onClose: () => void }): ReactElement {
  const { data, error } = useScreenQuery("viewClaim", { id });
  const claim = data?.claim;
  const here = encodeURIComponent(`${usePathname()}?${useSearchParams()}`);
  return (
    <Sheet open onOpenChange={onClose}>
      <SheetContent className="max-w-xl">
        <SheetHeader>
          <SheetTitle className="wrap-anywhere">Claim {claim?.callNumber}</SheetTitle>
          <SheetDescription className="wrap-anywhere">
            {claim ? [claim.brand, claim.product, claim.customerName].join(" · ") : "\u00a0"}
          </SheetDescription>
        </SheetHeader>
        <div className="flex-1 overflow-y-auto p-5">
          {error && (
            <p role="alert" className="text-danger">
              {error.message}
            </p>
          )}
          {data ? <ClaimDetails view={data} /> : !error && <Skeleton className="h-10" />}
        </div>
        {claim && claim.excluded !== "inBin" && (
          <SheetFooter>
            <Button asChild variant="outline">
              <Link href={`${partTwoPath(claim.id)}?back=${here}`}>Correct the claim in Part II</Link>
            </Button>
          </SheetFooter>
        )}
      </SheetContent>
    </Sheet>
  );
}
