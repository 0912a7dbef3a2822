import { desc, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { STAFF } from "@/lib/platform/access/actor";
import { dayInput, idInput, orEmpty, phoneInput, textInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { SHORT_TEXT } from "@/lib/values/text";
import type { CallValues } from "./call";
import { byIndex, repeatedBy, repeating } from "./repeat-rule";
import { CONTACT_NUMBER_MESSAGE } from "./rules";
import { masterName } from "./select-calls";

export type RelatedCall = Pick<CallValues, "callNumber" | "callDate" | "gdDate"> & {
  id: number;
  engineer: string | null;
};

/** The finished calls that one call repeats, and the calls that repeat it. Latest first. */
export type Repeats = { earlier: RelatedCall[]; later: RelatedCall[] };

function relatedCalls(db: Db, ids: SQL): Promise<RelatedCall[]> {
  const { id, callNumber, callDate, gdDate } = calls;
  return byIndex(db, (tx) =>
    tx
      .select({ id, callNumber, callDate, gdDate, engineer: masterName("engineerId") })
      .from(calls)
      .where(sql`${id} = any(array(${ids}))`)
      .orderBy(desc(callDate), desc(id)),
  );
}

export async function repeatsOf(db: Db, id: number): Promise<Repeats> {
  const related = (rule: SQL): Promise<RelatedCall[]> =>
    relatedCalls(db, sql`select other.id from calls own, calls other where own.id = ${id} and ${rule}`);
  const [earlier, later] = await Promise.all([
    related(repeatedBy("own", "other")),
    related(repeating("own", "other")),
  ]);
  return { earlier, later };
}

const master = orEmpty(idInput).default(null);
const serial = orEmpty(textInput(SHORT_TEXT)).default(null);

/** The finished calls that a call would repeat if it were added with these values. */
export const findRepeated = query({
  roles: STAFF,
  input: z.object({
    callDate: dayInput,
    contactNumber: phoneInput(CONTACT_NUMBER_MESSAGE),
    brandId: idInput,
    productId: master,
    serviceTypeId: master,
    indoorSerial: serial,
    outdoorSerial: serial,
  }),
  run({ db, input }): Promise<RelatedCall[]> {
    const draft = sql`select ${input.callDate}::date as call_date, ${input.contactNumber}::text as contact_number,
      ${input.brandId}::integer as brand_id, ${input.serviceTypeId ?? 0}::integer as service_type_id,
      ${input.productId}::integer as product_id, ${input.indoorSerial}::text as indoor_serial,
      ${input.outdoorSerial}::text as outdoor_serial, 0 as id, null::date as gd_date, null as deleted_at`;
    return relatedCalls(
      db,
      sql`select other.id from (${draft}) own, calls other where ${repeatedBy("own", "other")}`,
    );
  },
});
