CREATE TABLE "open_accounts" (
	"call_id" integer,
	"contract_id" integer,
	"invoice_id" integer,
	CONSTRAINT "open_accounts_one_owner" CHECK (num_nonnulls("open_accounts"."call_id", "open_accounts"."contract_id", "open_accounts"."invoice_id") = 1)
);
--> statement-breakpoint
CREATE TABLE "late_claims" (
	"call_id" integer PRIMARY KEY NOT NULL,
	"brand_id" integer NOT NULL,
	"warranty_id" integer NOT NULL
);
--> statement-breakpoint
DROP INDEX "invoices_brand";--> statement-breakpoint
ALTER TABLE "open_accounts" ADD CONSTRAINT "open_accounts_call_id_calls_id_fk" FOREIGN KEY ("call_id") REFERENCES "public"."calls"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "open_accounts" ADD CONSTRAINT "open_accounts_contract_id_contracts_id_fk" FOREIGN KEY ("contract_id") REFERENCES "public"."contracts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "open_accounts" ADD CONSTRAINT "open_accounts_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "late_claims" ADD CONSTRAINT "late_claims_call_id_calls_id_fk" FOREIGN KEY ("call_id") REFERENCES "public"."calls"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "open_accounts_call" ON "open_accounts" USING btree ("call_id") WHERE call_id is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "open_accounts_contract" ON "open_accounts" USING btree ("contract_id") WHERE contract_id is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "open_accounts_invoice" ON "open_accounts" USING btree ("invoice_id") WHERE invoice_id is not null;--> statement-breakpoint
CREATE INDEX "late_claims_payer" ON "late_claims" USING btree ("brand_id","warranty_id");--> statement-breakpoint
CREATE INDEX "invoices_to_firms" ON "invoices" USING btree ("id") WHERE buyer ->> 'gstin' is not null;--> statement-breakpoint
CREATE INDEX "calls_undated" ON "calls" USING btree ("job_status_id","brand_id","engineer_id","warranty_id","total_amount","commission_ow","part_amount") WHERE deleted_at is null and closed and gd_date is null;--> statement-breakpoint
CREATE INDEX "invoices_brand" ON "invoices" USING btree ("brand_id","brand_month") WHERE brand_id is not null;--> statement-breakpoint
-- What lib/money/billing/open-accounts.ts and lib/money/claims/late.ts would have kept.
insert into open_accounts (call_id) select id from (
    select id, coalesce(
    (select sum((case when i.cancelled_on is not null then 0 when i.corrects_id is null then 1 else -1 end) * total) from invoices i where call_id = c.id) <> coalesce(collected, 0),
    coalesce(collected, 0) > 0 and (coalesce(gd_date, call_date) >= (select start_day from billing_profiles order by id desc limit 1) or (select max(day) from payments where call_id = c.id) >= (select start_day from billing_profiles order by id desc limit 1))) as is_open
    from calls c where (select start_day from billing_profiles order by id desc limit 1) is not null
) judged where is_open;
--> statement-breakpoint
insert into open_accounts (contract_id) select id from (
    select id, case
  when due < 0 then 'toRefund'
  when c.cancelled_on is not null then case when billed > paid then 'toCredit' end
  when c.imported or billed is not null then null
  when c.price > 0 and c.sold_on >= (select start_day from billing_profiles order by id desc limit 1) then 'toBill'
  when due > 0 then 'toCollect' end is not null or coalesce(
    (select sum((case when i.cancelled_on is not null then 0 when i.corrects_id is null then 1 else -1 end) * total) from invoices i where contract_id = c.id) <> paid,
    paid > 0 and (sold_on >= (select start_day from billing_profiles order by id desc limit 1) or (select max(day) from payments where contract_id = c.id) >= (select start_day from billing_profiles order by id desc limit 1))) as is_open
    from contracts c cross join lateral (
  select paid, billed, case when c.imported or c.cancelled_on is not null then least(coalesce(billed, 0) - paid, 0.00)
    else coalesce(billed, c.price) - paid end as due
  from (select coalesce(sum(amount), 0.00) as paid from payments where contract_id = c.id) got,
    (select case when bool_or((i.corrects_id is null and i.cancelled_on is null and coalesce(
  (select sum(taxable + cgst + sgst + igst) from invoices where corrects_id = i.id and cancelled_on is null)
    < i.total - i.round_off, true))) then sum((case when i.cancelled_on is not null then 0 when i.corrects_id is null then 1 else -1 end) * total) end as billed from invoices i where contract_id = c.id) bills
) money
) judged where is_open;
--> statement-breakpoint
insert into open_accounts (invoice_id) select id from (
    select id, standing.balance <> 0 as is_open
    from (select * from invoices where brand_id is not null and corrects_id is null) d
  cross join lateral (
    select coalesce(sum(total), 0.00) as credited,
      case when d.corrects_id is null and d.cancelled_on is null then d.total - coalesce(sum(total), 0) else 0.00 end as net
    from invoices where corrects_id = d.id and cancelled_on is null
  ) notes
  cross join lateral (
    select case when d.brand_id is null then least(notes.net, greatest(0.00,
        coalesce((select collected from calls where id = d.call_id), (select sum(amount) from payments where contract_id = d.contract_id))
        - (select coalesce(sum((case when i.cancelled_on is not null then 0 when i.corrects_id is null then 1 else -1 end) * total), 0) from invoices i where (call_id = d.call_id or contract_id = d.contract_id)
          and coalesce(corrects_id, id) < d.id)))
      else (select coalesce(sum(paid + gst), 0.00) from invoice_calls join brand_payout_lines using (call_id) where invoice_id = d.id and stands)
        + (select coalesce(sum(amount + tds), 0) from brand_receipts r where invoice_id = d.id and (r.reverses_id is null and not exists (select from brand_receipts where reverses_id = r.id) and (
  select file_name from (
    select payout.id, file_name, payout.created_at, sum(paid + gst - tds - withheld) as to_bank,
      sum(sum(paid + gst)) over (order by payout.id) as by_files
    from invoice_calls join brand_payout_lines using (call_id) join brand_payouts payout on payout.id = payout_id
    where invoice_id = r.invoice_id group by payout.id
  ) file
  where file.created_at >= r.created_at and abs(to_bank - r.amount) <= 1
    and by_files + (select sum(amount + tds) from brand_receipts typed
      where invoice_id = r.invoice_id and typed.created_at <= file.created_at and typed.reverses_id is null and not exists (select from brand_receipts where reverses_id = typed.id))
      > (select total + 1 + 0.01 * (select count(*) from invoice_calls where invoice_id = r.invoice_id) from invoices where id = r.invoice_id)
  order by file.id limit 1 offset (select count(*) from brand_receipts twin
    where invoice_id = r.invoice_id and twin.id < r.id and abs(twin.amount - r.amount) <= 2 and twin.reverses_id is null and not exists (select from brand_receipts where reverses_id = twin.id))) is null))
    end as paid offset 0
  ) got
  cross join lateral (
    select notes.credited, got.paid,
      case when d.brand_id is not null and got.paid > 0 and abs(notes.net - got.paid) <= (1 + 0.01 * (select count(*) from invoice_calls where invoice_id = d.id)) then 0.00
        else notes.net - got.paid end as balance
  ) standing
) judged where is_open;
--> statement-breakpoint
insert into late_claims (call_id, brand_id, warranty_id) select id, brand_id, warranty_id from calls
where exists (select from invoices i where i.brand_id = calls.brand_id and brand_month = to_char(gd_date, 'YYYY-MM'))
  and coalesce(service_charge, 0) + coalesce(incentive, 0) + coalesce(nps, 0) + coalesce(approval, 0) <> 0
  and not exists (select from invoice_calls where call_id = calls.id and stands);
