import type postgres from "postgres";

/**
 * The demo starts billing a few days ago. This moves the start to the first call, and bills each earlier paid job for
 * what it was paid, so that the history of bills grows with the calls while the dues stay the same.
 */
export async function addBillingHistory(sql: postgres.Sql): Promise<void> {
  if ((await sql`select from invoices where series = 'OLD/#' limit 1`).length > 0) return;
  await sql.unsafe(`
    insert into invoices (number, series, year, serial, call_id, token, day, profile_id, buyer, job, prices_include_tax,
      inter_state, lines, taxable, cgst, sgst, igst, round_off, total, by_name)
    select 'OLD/' || calls.id, 'OLD/#', extract(year from gd_date - interval '3 months'), calls.id, calls.id,
      md5(calls.id::text), gd_date, profile_id, buyer, job, true, false, lines, collected, 0, 0, 0, 0, collected, by_name
    from calls, (select * from invoices where call_id is not null order by id limit 1) model
    where closed and collected > 0 and gd_date < (select max(start_day) from billing_profiles)
      and not exists (select from invoices where call_id = calls.id)
    order by calls.id;
    update billing_profiles set start_day = (select min(call_date) from calls)`);
  await sql`vacuum (analyze) invoices`;
}
