import type postgres from "postgres";

const BILLING_BEGAN = "(select max(start_day) from billing_profiles)";

/** Adds an invoice for each row of `bills`, worded as the demo's first is. */
const issue = (series: string, bills: string): string => `
  insert into invoices (number, series, year, serial, call_id, contract_id, brand_id, brand_month, token, day, profile_id,
    buyer, job, prices_include_tax, inter_state, lines, taxable, cgst, sgst, igst, round_off, total, by_name)
  select '${series}/' || key, '${series}/#', extract(year from bill.day - interval '3 months'), key, bill.call_id,
    bill.contract_id, bill.brand_id, bill.month, md5('${series}' || key), bill.day, profile_id, buyer, job, true, false, lines,
    amount, 0, 0, tax, 0, amount + tax, by_name
  from (${bills}) bill (key, call_id, contract_id, brand_id, month, day, amount, tax),
    (select * from invoices where call_id is not null order by id limit 1) model
  order by bill.day, key`;

/** Each earlier paid job, billed for what it was paid. */
const JOBS = issue(
  "OLD",
  `select id, id, null::integer, null::integer, null, gd_date, collected, 0 from calls
  where closed and collected > 0 and gd_date < ${BILLING_BEGAN} and not exists (select from invoices where call_id = calls.id)`,
);

/** One job in a hundred sold half a year's cover, which was billed, paid for at the counter and serviced on time. */
const CONTRACTS = `
  insert into contracts (mobile, name, address, brand_id, product_id, serial, starts_on, ends_on, price, parts_covered,
    sold_on, sold_by_name)
  select contact_number, customer_name, address, brand_id, product_id, indoor_serial, gd_date, gd_date + 181, 1500, false,
    gd_date, 'History'
  from calls where id % 100 = 0 and gd_date < ${BILLING_BEGAN} order by id;
  create temporary table sold on commit drop as select id, sold_on, price from contracts where sold_by_name = 'History';
  insert into contract_services (contract_id, due_on, raised_on, call_id)
  select sold.id, due_on, job.gd_date, job.id
  from (select id, sold_on + days as due_on, row_number() over (partition by sold_on + days order by id, days) as turn
    from sold, unnest(array[60, 150]) days) sold
  left join (select id, gd_date, row_number() over (partition by gd_date order by id) as turn from calls
    where id % 5 = 1 and job_status_id in (select id from job_statuses where outcome = 'finished') and gd_date is not null
      and id not in (select call_id from contract_services where call_id is not null)
  ) job on job.gd_date = due_on and job.turn = sold.turn order by 1, 2;
  insert into payments (contract_id, kind, amount, method, at_counter, taken_by_name, day, entered_by_name)
  select id, 'payment', price, 'cash', true, 'History', sold_on, 'History' from sold;
  ${issue("OLDC", "select id, null::integer, id, null::integer, null, sold_on, price, 0 from sold")}`;

/** Each brand's invoice for each earlier month, paid by a file. Every third brand pays its GST apart, in a typed receipt. */
const BRANDS = `
  create temporary table claimed on commit drop as
  select *, round(amount * 0.18, 2) as gst from (
    select id, brand_id, to_char(gd_date, 'YYYY-MM') as month, call_number, gd_date, customer_name, product_id, service_charge,
      incentive, nps, approval, coalesce(service_charge, 0) + coalesce(incentive, 0) + coalesce(nps, 0) + coalesce(approval, 0) as amount
    from calls where warranty_id in (select id from warranties where brand_pays) and gd_date < (select min(day) from claim_starts)
      and not exists (select from invoice_calls where call_id = calls.id)
  ) charged where amount > 0;
  ${issue(
    "OLDB",
    `select row_number() over (order by month, brand_id), null::integer, null::integer, brand_id, month,
      ((month || '-01')::date + interval '1 month')::date, sum(amount), sum(gst) from claimed group by month, brand_id`,
  )};
  insert into invoice_calls (invoice_id, call_id, call_number, gd_date, customer_name, product, service_charge, incentive, nps,
    approval, amount)
  select i.id, c.id, call_number, gd_date, customer_name, products.name, service_charge, incentive, nps, approval, amount
  from claimed c join products on products.id = product_id
    join invoices i on series = 'OLDB/#' and i.brand_id = c.brand_id and brand_month = month order by 1, 2;
  insert into brand_payouts (brand_id, brand_name, file_name, plan, fingerprint, through, actor, actor_name, day)
  select i.brand_id, brands.name, number, plan, i.id, i.day - 1, actor, actor_name, i.day + 20
  from invoices i join brands on brands.id = brand_id, (select * from brand_payouts order by id limit 1) model
  where series = 'OLDB/#' order by i.id;
  insert into brand_payout_lines (payout_id, line, call_number, call_id, counts, verdict, amount, paid, deduction, gst, tds,
    withheld, reason)
  select payout.id, row_number() over (partition by payout.id order by c.id), coalesce(call_number, ''), c.id, true, 'paid',
    amount + with_it, amount, 0, with_it, 0, 0, ''
  from claimed c join invoices i on series = 'OLDB/#' and i.brand_id = c.brand_id and brand_month = month
    join brand_payouts payout on file_name = number,
    lateral (select case when c.brand_id % 3 = 0 then 0 else gst end as with_it) tax order by 1, 2;
  insert into brand_receipts (invoice_id, amount, tds, day, by_name)
  select id, igst, 0, day + 25, by_name from invoices where series = 'OLDB/#' and brand_id % 3 = 0`;

/**
 * The demo starts billing a few days ago. This moves the start to the first call, and bills and settles all that came
 * before, so that the history of bills grows with the calls while today's dues stay the same.
 */
export async function addBillingHistory(sql: postgres.Sql): Promise<void> {
  await sql.unsafe(`${JOBS}; ${CONTRACTS}; ${BRANDS};
    update billing_profiles set start_day = (select min(call_date) from calls);
    update claim_starts set day = (select min(call_date) from calls)`);
  await sql`vacuum (analyze) invoices, invoice_calls, brand_payouts, brand_payout_lines, brand_receipts, contracts,
    contract_services, payments`;
}
