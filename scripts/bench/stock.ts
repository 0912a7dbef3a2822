import { formatCount } from "@/lib/values/text";
import type { App } from "./app";
import type { PostgresCentre } from "./centre";
import { inTurn, type Pair, printTable, slower } from "./measure";

const PARTS = 20_000;
const STOCKED = 3000;
/** Each is received, issued and fitted. */
const JOBS_A_DAY = 130;

/** Gives the demo's store a large catalogue, and earlier days' work until its ledger has so many movements. */
async function addHistory({ sql }: PostgresCentre, movements: number): Promise<void> {
  const [{ parts = 0, moved = 0 } = {}] = await sql`select (select count(*)::int from parts) as parts,
    (select count(*)::int from stock_movements) as moved`;
  await sql.unsafe(`
    insert into parts (code, name, brand_id, unit, cost, price, returnable, reorder_level)
    select 'X' || lpad((n * 7919 % 1000000)::text, 6, '0'), model.name || ' ' || n % 977, model.brand_id, 'pcs', model.cost,
      model.price, model.returnable, case when n <= ${STOCKED} and n % 5 = 0 then 2 end
    from generate_series(1, ${PARTS - parts}) n join parts model on model.id = 7 + n % ${parts - 7};

    create temporary table jobs as
    select n, (select max(id) from part_lines) + n as line_id, 1 + n % 5000 as call_id, 1 + n % 25 as engineer_id,
      -- A tenth of the work is the first part's, whose ledger is the one measured.
      case when n % 10 = 0 then 1 else ${parts + 1} + n::bigint * n % 9973 end as part_id,
      current_date - 60 - (last - n) / ${JOBS_A_DAY} as day
    from (select ${Math.ceil((movements - moved - STOCKED) / 3)} as last) size, generate_series(1, last) n;

    insert into part_lines (id, call_id, part_id, quantity, state, owner, engineer_id, day)
    select line_id, call_id, part_id, 1, 'fitted', 'centre', engineer_id, day from jobs;

    -- One call in twenty was closed with a request still open.
    insert into part_lines (id, call_id, part_id, quantity, state, day)
    select (select max(line_id) from jobs) + n, call_id, part_id, 1, 'requested', day
    from jobs join calls on calls.id = call_id where closed and n % 20 = 1;

    insert into stock_movements (kind, part_id, owner, quantity, engineer_id, call_id, line_id, brand_id, part_name,
      cost, price, day, by_name)
    select kind, part_id, 'centre', 1, case when step > 1 then engineer_id end, case when step > 1 then call_id end,
      case when step > 1 then line_id end, case when step = 3 then 1 + n % 12 end, name, cost, price, day, 'Store'
    from jobs join parts on parts.id = part_id, (values ('receive', 1), ('issue', 2), ('fit', 3)) steps (kind, step)
    order by n, step;

    with opening as (
      insert into stock_movements (kind, part_id, owner, quantity, part_name, cost, price, day, by_name)
      select 'receive', id, 'centre', 1 + id % 12, name, cost, price, current_date - 60, 'Store'
      from parts where id between ${parts + 1} and ${parts + STOCKED} returning part_id, quantity)
    insert into stock_balances (part_id, owner, quantity) select part_id, 'centre', quantity from opening;

    create temporary table sent as
    select m.id, m.brand_id, m.day, (select max(id) from challans) + dense_rank() over (
      order by date_trunc('week', m.day), m.brand_id) as challan_id
    from stock_movements m join parts on parts.id = part_id where kind = 'fit' and returnable and m.day <= current_date - 60;
    insert into challans (id, brand_id, brand_name, items, day, by_name)
    select challan_id, brand_id, 'Brand', jsonb_agg(jsonb_build_object('code', id::text, 'name', 'Part', 'fittedOn', day)),
      max(day), 'Store' from sent group by 1, 2;
    insert into defectives (movement_id, brand_id, state, challan_id, handed_in_on, settled_on)
    select id, brand_id, 'acknowledged', challan_id, day, day + 10 from sent`);
  await sql`vacuum (analyze)`;
}

const SEARCHES = ["fan motor", "x0079", "pump 12", "board split", "relay"];

const SCREENS: Record<string, (app: App, round: number) => Promise<unknown>> = {
  Store: (app) => app.page("/admin/store"),
  "An engineer's bag": (app, round) => app.read("viewBag", { engineerId: 1 + (round % 25) }),
  Catalogue: (app, round) => app.page(`/admin/parts?page=${1 + round * 7}`),
  "Finding a part": (app, round) => app.read("searchParts", { search: SEARCHES[round % SEARCHES.length] }),
  "The busiest part's ledger": (app) => app.read("listLedger", { partId: 1 }),
  "A call's parts": (app, round) => app.read("listCallParts", { callId: 19_000 + round }),
  Defectives: (app) => app.page("/admin/defectives"),
  "Defectives, settled": (app) => app.page("/admin/defectives?view=settled"),
  Challans: (app) => app.page("/admin/defectives?view=challans"),
  "Stock reports": (app) => app.page("/admin/stock-reports"),
  "Receiving a part": (app) =>
    app.json("POST", "v1/stock/movements", {
      kind: "receive",
      partId: 1,
      quantity: 1,
      key: crypto.randomUUID(),
    }),
};

export async function benchStock(centres: Pair<PostgresCentre>, sizes: Pair<number>): Promise<void> {
  for (const [index, centre] of centres.entries()) await addHistory(centre, sizes[index] ?? 0);
  const rows: string[][] = [];
  for (const [name, work] of Object.entries(SCREENS))
    rows.push(slower(name, await inTurn(centres, ({ app }, round) => work(app, round))));
  const headings = sizes.map((size) => `${formatCount(size)} movements`);
  printTable(`Parts, with ${formatCount(PARTS)} in the catalogue`, ["Screen", ...headings, "Slower"], rows);
}
