import { today } from "@/lib/platform/settings/today";
import { addDays } from "@/lib/values/day";
import { type DayRange, monthOf } from "@/lib/values/day-range";
import { formatCount } from "@/lib/values/text";
import { addBillingHistory } from "./billing-history";
import type { PostgresCentre } from "./centre";
import { inTurn, type Pair, printTable, slower } from "./measure";

const monthIn = (round: number): DayRange => monthOf(addDays(today(), -31 * (1 + (round % 6))));

type Regulars = { regulars: string[] };

const PAGES: Record<string, (round: number, centre: Regulars) => string> = {
  "The list": (round) => `dashboard?page=${round + 1}`,
  Overview: () => "overview",
  "The board": () => "board",
  "A customer's page": (round, { regulars }) => `customer-management/${regulars[round % regulars.length]}`,
  "Evening cash": () => "settlements",
  "The day book": () => "day-book",
  "The store": () => "store",
  Bills: () => "bills",
  "Dues: unpaid bills": () => "bills/dues",
  "Dues: brands' bills": () => "bills/dues?payer=brands",
  "Dues: paid, not billed": () => "bills/dues?view=unbilled",
  "Dues: contracts": () => "bills/dues?view=contracts",
  "The accountant's month, with advances": (round) => `bills/month?month=${monthIn(round).from.slice(0, 7)}`,
  Contracts: () => "contracts",
  "Contracts: services owed": () => "contracts?view=owed",
  "Contracts: warranties ending": () => "contracts?view=warranties",
  "Commission statement": (round) => `commissions?engineerId=1&${new URLSearchParams(monthIn(round))}`,
  "Commissions of all engineers": (round) => `commissions?${new URLSearchParams(monthIn(round))}`,
  "Brand statement": (round) => `brand-statement?brandId=1&month=${monthIn(round).from.slice(0, 7)}`,
};

async function withRegulars(centre: PostgresCentre): Promise<PostgresCentre & Regulars> {
  const found = await centre.sql`
    select contact_number from calls group by 1 having count(*) between 3 and 5 order by max(id) desc limit 60`;
  return { ...centre, regulars: found.map(({ contact_number }) => contact_number) };
}

/** The same days' work in a centre with ten times the years behind it. */
export async function benchGrowth([small, large]: Pair<PostgresCentre>): Promise<void> {
  for (const { sql } of [small, large]) await addBillingHistory(sql);
  const pair: Pair<PostgresCentre & Regulars> = [await withRegulars(small), await withRegulars(large)];
  const lines: string[][] = [];
  for (const [name, address] of Object.entries(PAGES)) {
    const samples = await inTurn(pair, (centre, round) =>
      centre.app.page(`/admin/${address(round, centre)}`),
    );
    lines.push(slower(name, samples));
  }
  printTable("Growth", ["Page", ...pair.map(({ rows }) => `${formatCount(rows)} calls`), "Slower"], lines);
}
