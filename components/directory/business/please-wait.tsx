import type { ReactElement } from "react";
import { buttonVariants } from "@/components/ui/button-variants";
import { getBusiness } from "@/lib/directory/business/business";
import { GUEST } from "@/lib/platform/access/actor";
import { countOf } from "@/lib/values/text";
import type { TurnedAway } from "@/lib/web/visitor";
import { PublicPage } from "./public-page";

/** What a public page shows to an address that is over its limit. */
export async function PleaseWait({ waitSeconds }: TurnedAway): Promise<ReactElement> {
  return (
    <PublicPage business={await getBusiness(GUEST, {})}>
      {/* Next gives a page no way to answer 429, so search engines are told not to keep this one. */}
      <meta name="robots" content="noindex" />
      <h1 className="pt-2 font-semibold text-xl tracking-tight">Please wait a moment</h1>
      <p className="text-muted-foreground">
        Too many pages were opened from your network. Try again in {countOf(waitSeconds, "second")}.
      </p>
      <a href="?" className={buttonVariants({ variant: "outline" })}>
        Try again
      </a>
    </PublicPage>
  );
}
