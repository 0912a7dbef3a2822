import type { ReactElement } from "react";
import { PleaseWait } from "@/components/directory/business/please-wait";
import { buttonVariants } from "@/components/ui/button-variants";
import { openEstimate } from "@/lib/money/estimates/estimate-page";
import { GUEST } from "@/lib/platform/access/actor";
import { formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { openLink } from "@/lib/web/visitor";
import { Answer } from "./answer";
import { Foot } from "./foot";
import { Heading } from "./heading";
import { Lines } from "./lines";
import { Notice } from "./notice";
import { estimateNotice } from "./notices";
import { Parties } from "./parties";
import { PrintFrame } from "./print-frame";
import { UnknownLink } from "./unknown-link";

export async function EstimateScreen({ token }: { token: string }): Promise<ReactElement> {
  const page = await openLink(() => openEstimate(GUEST, { token }));
  if (!page) return <UnknownLink />;
  if ("waitSeconds" in page) return <PleaseWait {...page} />;

  const { seller, estimate, open, newerPath } = page;
  const { version, day, buyer, job, visitingCharge, replaced, state } = estimate;
  const notice = estimateNotice(page);
  const ifDeclined = visitingCharge
    ? `You will still owe a visiting charge of ${formatRupees(visitingCharge)}. Decline this estimate?`
    : "The work will not be done. Decline this estimate?";
  return (
    <PrintFrame
      name={`Estimate ${version}, not a bill`}
      stamp={replaced || state === "withdrawn" ? notice.title : undefined}
    >
      <Heading seller={seller} title="Estimate" facts={{ Version: version, Date: formatDay(day) }} />
      <Notice {...notice}>
        {open && <Answer token={token} ifDeclined={ifDeclined} />}
        {newerPath && (
          <a href={newerPath} className={buttonVariants({ className: "mt-2 mb-1 print:hidden" })}>
            See the newer estimate
          </a>
        )}
      </Notice>
      <Parties title="Estimate for" buyer={buyer} job={job} />
      <Lines document={estimate} sellerState={seller.state} />
      <Foot legalName={seller.legalName} terms={seller.terms} />
    </PrintFrame>
  );
}
