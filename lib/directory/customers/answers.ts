import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { isPersonal, type Link, linksOf, MOST_LINKS, mobilesAmong, numbersIn, phoneRows } from "./numbers";
import { otherNumbersOf } from "./record";

export const STRICTEST_FIRST = ["optedOut", "noOffers", "agreed"] as const;

export type Consent = {
  /** The number that the answer is recorded on, which may be another of the customer's. */
  phone: string;
  state: (typeof STRICTEST_FIRST)[number];
  source: "staff" | "booking" | "reply" | "whatsapp";
  recordedBy: string | null;
  recordedAt: string;
};

/** What is on record for each number itself: its consent, a stop to offers, or both. */
async function answersOf(db: Db, phones: string[]): Promise<Map<string, Consent[]>> {
  const rows = await queryRows<Consent>(
    db,
    sql`select phone, state, source, recorded_by as "recordedBy",
        to_char(recorded_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as "recordedAt"
      from ${phoneRows([...new Set(phones)])} join (
        select phone, state, source, recorded_by, recorded_at from phone_consents
        union all
        select phone, 'noOffers', case when recorded_by is null then 'whatsapp' else 'staff' end, recorded_by, recorded_at
        from offer_stops where stopped
      ) answers using (phone)`,
  );
  const answers = new Map<string, Consent[]>();
  for (const row of rows) answers.set(row.phone, [...(answers.get(row.phone) ?? []), row]);
  return answers;
}

/** For each mobile, the WhatsApp numbers that were its own when they refused. */
async function keptRefusers(db: Db, mobiles: string[]): Promise<Map<string, string[]>> {
  const rows = await queryRows<{ mobile: string; phones: string }>(
    db,
    sql`select mobile, string_agg(kept.phone, ',') as phones
      from ${phoneRows([...new Set(mobiles)])} join refusal_links kept on mobile = wanted.phone group by mobile`,
  );
  return new Map(rows.map(({ mobile, phones }) => [mobile, phones.split(",")]));
}

const isRefusal = ({ state }: Consent): boolean => state !== "agreed";

/** The answer that holds for each number: the strictest of its own and its customers'. Those not asked are absent. */
export async function consentsOf(db: Db, phones: string[]): Promise<Map<string, Consent>> {
  const owners = await linksOf(db, "whatsapp", phones);
  const asked = [...phones, ...numbersIn(owners)];
  const others = await otherNumbersOf(db, asked);
  const mobiles = [...asked, ...[...others.values()].flat()];
  const whatsapps = await linksOf(db, "mobile", mobiles, MOST_LINKS + 1);
  const kept = await keptRefusers(db, mobiles);
  const ownMobiles = await mobilesAmong(db, [...owners.keys()]);
  const answers = await answersOf(db, [...mobiles, ...numbersIn(whatsapps), ...[...kept.values()].flat()]);
  const saidOn = (phone: string): Consent[] => answers.get(phone) ?? [];
  const refusers = numbersIn(whatsapps).filter((phone) => saidOn(phone).some(isRefusal));
  const ownersOfRefusers = await linksOf(db, "whatsapp", refusers, MOST_LINKS + 1);

  /** A refusal from a WhatsApp number is its customer's, until staff record a later answer on the mobile. */
  function ofMobile(mobile: string): Consent[] {
    const own = saidOn(mobile);
    const links = whatsapps.get(mobile) ?? [];
    const present = isPersonal(links) ? links.map(({ linked }) => linked) : [];
    const refusals = present
      .filter((phone) => isPersonal(ownersOfRefusers.get(phone)))
      .concat(kept.get(mobile) ?? [])
      .flatMap((phone) => saidOn(phone).filter(isRefusal))
      .filter(
        ({ recordedAt }) => !own.some((later) => later.source === "staff" && later.recordedAt > recordedAt),
      );
    return [...own, ...refusals];
  }

  /** A refusal on any of a customer's numbers covers them all. An agreement stays with the number that gave it. */
  function ofCustomer(mobile: string): Consent[] {
    return [...ofMobile(mobile), ...(others.get(mobile) ?? []).flatMap(ofMobile).filter(isRefusal)];
  }

  /**
   * A refusal on a mobile always covers its WhatsApp numbers. An agreement needs one person and a call that stands,
   * and is never given for another customer.
   */
  function inherited(phone: string, { linked: mobile, live }: Link): Consent[] {
    if (!isPersonal(owners.get(phone)) || !isPersonal(whatsapps.get(mobile)))
      return [mobile, ...(others.get(mobile) ?? [])].flatMap(saidOn).filter(isRefusal);
    const agrees = live && !ownMobiles.has(phone);
    return ofCustomer(mobile).filter((answer) => agrees || isRefusal(answer));
  }

  const consents = new Map<string, Consent>();
  for (const phone of phones) {
    const all = [
      ...ofCustomer(phone),
      ...(owners.get(phone) ?? []).flatMap((link) => inherited(phone, link)),
    ];
    const [strictest] = STRICTEST_FIRST.flatMap(
      (state) => all.find((answer) => answer.state === state) ?? [],
    );
    if (strictest) consents.set(phone, strictest);
  }
  return consents;
}
