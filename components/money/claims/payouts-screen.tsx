import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { listUnmatchedLines } from "@/lib/money/claims/lines";
import { ageClaims, listClaims } from "@/lib/money/claims/list-claims";
import { listBrandPayouts, viewBrandPayout } from "@/lib/money/claims/payouts";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { type Outcome, perform } from "@/lib/web/action";
import { type Params, readPayoutParams } from "./params";
import { type Board, PayoutsBoard } from "./payouts-board";

async function need<Data>(asked: Promise<Outcome<Data>>): Promise<Data> {
  const outcome = await asked;
  if (!outcome.ok) throw new Refusal("unavailable", outcome.problem.message);
  return outcome.data;
}

async function load({ view, file: payoutId, brandId, page, ...filters }: Params): Promise<Board> {
  const month = view === "month" ? (filters.month ?? today().slice(0, 7)) : null;
  const state = view === "writtenOff" ? "writtenOff" : filters.state;
  const whose = { brandId, payoutId, page };
  const isClaims = view !== "unmatched" && view !== "files";
  const [choices, ageing, payout, claims, lines, files] = await Promise.all([
    need(perform(listCallChoices, {})),
    need(perform(ageClaims, {})),
    payoutId ? need(perform(viewBrandPayout, { id: payoutId })) : null,
    isClaims ? need(perform(listClaims, { ...filters, ...whose, month, state })) : null,
    need(perform(listUnmatchedLines, whose)),
    view === "files" ? need(perform(listBrandPayouts, whose)) : null,
  ]);
  const brands = choices.brand.map(({ id, name }) => ({ value: id, label: name }));
  return { view, brands, ageing, payout, claims, lines, files, month, today: today() };
}

export async function PayoutsScreen({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const board = await load(readPayoutParams(searchParams)).catch((error: Refusal) => error.message);
  if (typeof board !== "string") return <PayoutsBoard {...board} />;
  return (
    <div className="flex flex-col gap-3 p-3 md:p-4">
      <PageHeader title="Brand payouts">
        <Button asChild variant="outline">
          <Link href="/admin/brand-payouts">Show unpaid claims</Link>
        </Button>
      </PageHeader>
      <LoadFailed what="the brand payouts" message={board} />
    </div>
  );
}
