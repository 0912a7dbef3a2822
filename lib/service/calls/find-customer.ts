import { and, desc, inArray, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { contracts } from "@/db/schema/contracts";
import { isShared } from "@/lib/directory/appliances/sightings";
import { type CustomerRecord, recordOf } from "@/lib/directory/customers/record";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { phoneInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import type { CallValues } from "./call";
import { callCondition } from "./filter";
import { CONTACT_NUMBER_MESSAGE } from "./rules";
import { masterName } from "./select-calls";

export const RECENT_CALLS = 20;

type CustomerDetails = Pick<CallValues, "customerName" | "whatsappNumber" | "address" | "route">;

export type CallSummary = CustomerDetails &
  Pick<CallValues, "callNumber" | "callDate" | "contactNumber"> & {
    id: number;
    closed: boolean;
    brand: string | null;
    product: string | null;
    status: string | null;
  };

const onNumbers = (actor: Actor, numbers: string[]): SQL | undefined =>
  and(callCondition(actor), inArray(calls.contactNumber, numbers));

export async function countCallsOf(db: Db, actor: Actor, numbers: string[]): Promise<number> {
  return db.$count(calls, onNumbers(actor, numbers));
}

export function callsOfCustomer(db: Db, actor: Actor, numbers: string[], page = 1): Promise<CallSummary[]> {
  return db
    .select({
      id: calls.id,
      callNumber: calls.callNumber,
      callDate: calls.callDate,
      contactNumber: calls.contactNumber,
      closed: calls.closed,
      brand: masterName("brandId"),
      product: masterName("productId"),
      status: masterName("jobStatusId"),
      customerName: calls.customerName,
      whatsappNumber: calls.whatsappNumber,
      address: calls.address,
      route: calls.route,
    })
    .from(calls)
    .where(onNumbers(actor, numbers))
    .orderBy(desc(calls.callDate), desc(calls.id))
    .limit(RECENT_CALLS)
    .offset((page - 1) * RECENT_CALLS);
}

export type OfferedDetails = CustomerDetails & Pick<CallValues, "pincode">;
export type KnownCustomer = OfferedDetails & { calls: CallSummary[] };

/** Each detail as staff corrected it, or from the latest call that has it. */
export async function knownCustomer(
  db: Db,
  actor: Actor,
  { main, numbers }: CustomerRecord,
): Promise<KnownCustomer | null> {
  const earlier = await callsOfCustomer(db, actor, numbers);
  const corrected = main?.correctedAt && !(await isShared(db, numbers)) ? main : undefined;
  // A merge chose the name, and someone with only a contract or a booking has no call to give one.
  const record = numbers.length > 1 || earlier.length === 0 ? main : undefined;
  const customerName = corrected?.name ?? record?.name ?? earlier[0]?.customerName;
  if (!customerName) return null;
  const latest = (field: keyof CustomerDetails): string | null =>
    earlier.find((call) => call[field] !== null)?.[field] ?? null;
  return {
    customerName,
    whatsappNumber: latest("whatsappNumber"),
    address: corrected?.address ?? latest("address") ?? record?.address ?? null,
    route: corrected?.area ?? latest("route") ?? record?.area ?? null,
    pincode: corrected?.pincode ?? null,
    calls: earlier,
  };
}

export const findCustomer = query({
  roles: STAFF,
  input: z.object({ contactNumber: phoneInput(CONTACT_NUMBER_MESSAGE) }),
  async run({ db, actor, input }): Promise<KnownCustomer | null> {
    const record = await recordOf(db, input.contactNumber);
    const known = await knownCustomer(db, actor, record);
    if (!known || known.calls.length > 0 || record.main?.correctedAt || record.numbers.length > 1)
      return known;
    // Anyone can book under any number, so a booking alone is not offered.
    return (await db.$count(contracts, inArray(contracts.mobile, record.numbers))) > 0 ? known : null;
  },
});
