import { and, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { queryRows, readReport } from "@/db/connection";
import { ACCOUNTS } from "@/lib/money/billing/inputs";
import { SIGN } from "@/lib/money/billing/standing";
import { byId, idInput, monthInput, orEmpty, pageInput, textInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { readPage } from "@/lib/platform/database/read-page";
import { inMonths } from "@/lib/stock/ledger/select-movements";
import type { Money } from "@/lib/values/money";
import type { Page } from "@/lib/values/page";
import { SHORT_TEXT } from "@/lib/values/text";
import type { Invoice } from "./invoice";
import { findInvoice, notesOf, selectInvoices } from "./select-invoices";

const INVOICE_KINDS = ["customers", "brands", "creditNotes"] as const;

const OF_KIND: Record<(typeof INVOICE_KINDS)[number], SQL> = {
  customers: sql`corrects_id is null and brand_id is null`,
  brands: sql`corrects_id is null and brand_id is not null`,
  creditNotes: sql`corrects_id is not null`,
};

const SEARCHED = sql`lower(concat_ws(E'\n', number, buyer ->> 'name', buyer ->> 'gstin', buyer ->> 'phone', job ->> 'callNumber', job ->> 'contractNumber'))`;

/** Newest first. `net` is what they come to, less credit notes and without the cancelled. */
export const listInvoices = query({
  ...ACCOUNTS,
  input: z.object({
    month: orEmpty(monthInput).optional(),
    kind: orEmpty(z.enum(INVOICE_KINDS, "Must be customers, brands or creditNotes")).optional(),
    search: orEmpty(textInput(SHORT_TEXT)).optional(),
    callId: orEmpty(idInput).optional(),
    page: pageInput,
  }),
  run: ({
    db: pool,
    input: { month, kind, search, callId, page },
  }): Promise<Page<Invoice> & { net: Money }> =>
    readReport(pool, async (db) => {
      const where =
        and(
          month ? inMonths(sql`day`, month) : undefined,
          kind ? OF_KIND[kind] : undefined,
          search ? sql`strpos(${SEARCHED}, lower(${search})) > 0` : undefined,
          callId ? sql`call_id = ${callId}` : undefined,
        ) ?? sql`true`;
      const [{ total, net } = { total: 0, net: "0.00" }] = await queryRows<{ total: number; net: Money }>(
        db,
        sql`select count(*)::integer as total, coalesce(sum(${SIGN} * i.total), 0.00)::text as net from invoices i where ${where}`,
      );
      return {
        ...(await readPage(page, total, (paging) => selectInvoices(db, where, sql`d.id desc`, paging))),
        net,
      };
    }),
});

export type InvoiceView = { invoice: Invoice; notes: Invoice[] };

export const viewInvoice = query({
  ...ACCOUNTS,
  input: byId,
  run: async ({ db, input }): Promise<InvoiceView> => ({
    invoice: await findInvoice(db, input.id),
    notes: await notesOf(db, input.id),
  }),
});
