import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryJson, queryRows } from "@/db/connection";
import { answersTo } from "@/lib/directory/masters/names";
import { STAFF } from "@/lib/platform/access/actor";
import { dayInput, idInput, orEmpty, phoneInput, textInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import type { Day } from "@/lib/values/day";
import { MOBILE_MESSAGE } from "@/lib/values/phone";
import { SHORT_TEXT } from "@/lib/values/text";
import { STANDINGS } from "./appliance";
import { type Cover, contractNumber, coverOf, STANDING_CONTRACTS } from "./cover";
import { sameAppliance } from "./same-appliance";

const serial = orEmpty(textInput(SHORT_TEXT)).default(null);

const draftInput = z.object({
  callDate: dayInput,
  contactNumber: orEmpty(phoneInput(MOBILE_MESSAGE)).default(null),
  brandId: idInput,
  productId: orEmpty(idInput).default(null),
  indoorSerial: serial,
  outdoorSerial: serial,
});

/** The cover that each of these would have as a call. */
export async function coversOf(db: Db, drafts: z.output<typeof draftInput>[]): Promise<(Cover | null)[]> {
  const rows = await queryJson<{ cover: Cover | null }>(
    db,
    sql`select ${coverOf("draft")} as cover
      from rows from (json_to_recordset(${JSON.stringify(drafts)}::text::json) as ("callDate" date, "contactNumber" text,
        "brandId" integer, "productId" integer, "indoorSerial" text, "outdoorSerial" text, id integer))
      with ordinality as draft(call_date, contact_number, brand_id, product_id, indoor_serial, outdoor_serial, id, place)
      order by place`,
  );
  return rows.map(({ cover }) => cover);
}

/** The Warranty Terms of this standing, through any rename or merge. Null if they are disabled or gone. */
export async function warrantyFor(db: Db, standing: keyof typeof STANDINGS): Promise<number | null> {
  const [found] = await queryRows<{ id: number }>(
    db,
    sql`select id from warranties where active and ${answersTo(STANDINGS[standing])}
      order by name_key(name) = name_key(${STANDINGS[standing]}) desc limit 1`,
  );
  return found?.id ?? null;
}

/** The contract that would cover a call with these values, and the Warranty Terms that say so. */
export const findCover = query({
  roles: STAFF,
  input: draftInput,
  async run({ db, input }): Promise<(Cover & { warrantyId: number | null }) | null> {
    const [cover] = await coversOf(db, [input]);
    return cover ? { ...cover, warrantyId: await warrantyFor(db, "contract") } : null;
  },
});

export const SELLS_CONTRACTS: SQL<boolean> = sql`exists (select from contract_plans where active)`;

export type CallCover = {
  cover: Cover | null;
  /** One that began after the call and has not ended, so that no second one is sold. */
  later: { contractId: number; number: string; from: Day } | null;
  sellsContracts: boolean;
};

export async function readCallCover(db: Db, callId: number): Promise<CallCover> {
  const [found] = await queryJson<CallCover>(
    db,
    sql`select ${coverOf("calls")} as cover, ${SELLS_CONTRACTS} as "sellsContracts", (
        select json_build_object('contractId', later.id, 'number', ${sql.raw(contractNumber("later.id"))}, 'from', later.starts_on)
        from ${sql.raw(STANDING_CONTRACTS)} later
        where ${sql.raw(sameAppliance("calls", "later"))}
          and (later.starts_on > calls.call_date and later.ends_on >= ${today()}::text::date) is true
        order by later.starts_on limit 1
      ) as later
      from calls where id = ${callId}`,
  );
  return found ?? { cover: null, later: null, sellsContracts: false };
}
