import type { ReactElement } from "react";
import { PublicPage } from "@/components/directory/business/public-page";
import { getBusiness } from "@/lib/directory/business/business";
import { GUEST } from "@/lib/platform/access/actor";

export async function UnknownLink(): Promise<ReactElement> {
  return (
    <PublicPage business={await getBusiness(GUEST, {})}>
      <h1 className="pt-2 font-semibold text-xl tracking-tight">This link is not valid</h1>
      <p className="text-muted-foreground">Check that all of it was copied, or ask us for it again.</p>
    </PublicPage>
  );
}
