import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { phoneRows } from "@/lib/directory/customers/numbers";
import type { Actor } from "@/lib/platform/access/actor";
import { fieldInfo, isMasterField } from "@/lib/service/calls/fields";
import { callCondition } from "@/lib/service/calls/filter";
import { masterName } from "@/lib/service/calls/select-calls";
import type { FillField, FillTexts } from "./broadcast";
import type { Draft } from "./inputs";

function textOf(field: FillField): SQL {
  if (field === "endDate") return sql`null`;
  // Customers are not given the mobile that tells namesakes apart.
  if (field === "engineerId") return sql`(select name from engineers where id = calls.engineer_id)`;
  if (isMasterField(field)) return masterName(field);
  return fieldInfo(field).kind === "day" ? sql`to_char(${calls[field]}, 'DD/MM/YYYY')` : sql`${calls[field]}`;
}

/** The fields of each number's call: its latest with a follow-up in the range, else its latest. */
export async function callValuesOf(
  db: Db,
  actor: Actor,
  { numbers, range }: Draft,
  fields: FillField[],
): Promise<Map<string, FillTexts>> {
  if (fields.length === 0) return new Map();
  const inRange = callCondition(actor, { followUpFrom: range?.from, followUpTo: range?.to });
  const columns = [...new Set(fields)].map((field) => sql`${textOf(field)} as ${sql.identifier(field)}`);
  const rows = await queryRows<FillTexts & { phone: string }>(
    db,
    sql`select chosen.phone, ${sql.join(columns, sql`, `)} from calls join (
        select distinct on (own.phone) own.phone, calls.id
        from calls, lateral (values (contact_number), (whatsapp_number)) as own(phone)
        where ${callCondition(actor)} and own.phone in (select phone from ${phoneRows(numbers)})
        order by own.phone, (${inRange}) is true desc, call_date desc, calls.id desc
      ) chosen on chosen.id = calls.id`,
  );
  return new Map(rows.map((row) => [row.phone, row]));
}
