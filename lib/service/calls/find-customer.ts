import { and, desc, eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { phoneInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import type { CallValues } from "./call";
import { callCondition } from "./filter";
import { CONTACT_NUMBER_MESSAGE } from "./rules";
import { masterName } from "./select-calls";

const RECENT_CALLS = 20;

type CustomerDetails = Pick<CallValues, "customerName" | "whatsappNumber" | "address" | "route">;

export type CallSummary = CustomerDetails &
  Pick<CallValues, "callNumber" | "callDate"> & {
    id: number;
    closed: boolean;
    brand: string | null;
    product: string | null;
    status: string | null;
  };

export function callsOfCustomer(db: Db, actor: Actor, contactNumber: string): Promise<CallSummary[]> {
  return db
    .select({
      id: calls.id,
      callNumber: calls.callNumber,
      callDate: calls.callDate,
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
    .where(and(callCondition(actor), eq(calls.contactNumber, contactNumber)))
    .orderBy(desc(calls.callDate), desc(calls.id))
    .limit(RECENT_CALLS);
}

export type KnownCustomer = CustomerDetails & { calls: CallSummary[] };

/** What earlier calls say about a mobile number, each detail from the latest call that has it. */
export const findCustomer = query({
  roles: STAFF,
  input: z.object({ contactNumber: phoneInput(CONTACT_NUMBER_MESSAGE) }),
  async run({ db, actor, input }): Promise<KnownCustomer | null> {
    const earlier = await callsOfCustomer(db, actor, input.contactNumber);
    if (!earlier[0]) return null;
    const latest = (field: keyof CustomerDetails): string | null =>
      earlier.find((call) => call[field] !== null)?.[field] ?? null;
    return {
      customerName: earlier[0].customerName,
      whatsappNumber: latest("whatsappNumber"),
      address: latest("address"),
      route: latest("route"),
      calls: earlier,
    };
  },
});
