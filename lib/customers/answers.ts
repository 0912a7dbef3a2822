import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { isOnePerson, linksOf, MOST_LINKS, phoneRows } from "./numbers";

export type Consent = {
  /** The number that the answer is recorded on, which may be another of the customer's. */
  phone: string;
  state: "agreed" | "noOffers" | "optedOut";
  source: "staff" | "booking" | "reply" | "whatsapp";
  recordedBy: string | null;
  recordedAt: string;
};

const ANSWERS = sql`(
  select phone, state, source, recorded_by, recorded_at from phone_consents
  union all
  select phone, 'noOffers', case when recorded_by is null then 'whatsapp' else 'staff' end, recorded_by, recorded_at
  from offer_stops where stopped
)`;

const [wanted, mobile] = [sql`wanted.phone`, sql`owner.mobile`];

/** A refusal on a mobile always covers its WhatsApp numbers. An agreement needs a call that stands. */
const ON_THE_MOBILE = sql`
  select answer.* from ${ANSWERS} answer
  where answer.phone = ${mobile} and (answer.state <> 'agreed' or ${mobile} = ${wanted} or (
    ${isOnePerson(mobile, wanted)} and exists (
      select from calls where contact_number = ${mobile} and whatsapp_number = ${wanted}
        and whatsapp_number <> contact_number and deleted_at is null)))`;

/** A refusal from a WhatsApp number is its customer's, until staff record a later answer on the mobile. */
const FROM_ITS_WHATSAPP = sql`
  select answer.* from (${linksOf("mobile", mobile)} order by linked limit ${sql.raw(String(MOST_LINKS))}) other
  join ${ANSWERS} answer on answer.phone = other.linked
  where answer.state <> 'agreed' and ${isOnePerson(mobile, sql`other.linked`)}
    and (${mobile} = ${wanted} or ${isOnePerson(mobile, wanted)})
    and not exists (select from ${ANSWERS} later
      where later.phone = ${mobile} and later.source = 'staff' and later.recorded_at > answer.recorded_at)`;

/** The answer that holds for each number: the strictest of its own and its customers'. Those not asked are absent. */
export async function consentsOf(db: Db, phones: string[]): Promise<Map<string, Consent>> {
  const rows = await queryRows<Consent & { asked: string }>(
    db,
    sql`select distinct on (wanted.phone) wanted.phone as asked, found.phone, state, source,
        recorded_by as "recordedBy", to_json(recorded_at) #>> '{}' as "recordedAt"
      from ${phoneRows(phones)},
        lateral (select ${wanted} union all ${linksOf("whatsapp", wanted)}) owner(mobile),
        lateral (${ON_THE_MOBILE} union all ${FROM_ITS_WHATSAPP}) found
      order by wanted.phone, array_position(array['optedOut', 'noOffers', 'agreed'], state),
        found.phone <> wanted.phone, recorded_at desc`,
  );
  return new Map(
    rows.map(({ asked, recordedAt, ...answer }) => [
      asked,
      { ...answer, recordedAt: new Date(recordedAt).toISOString() },
    ]),
  );
}
