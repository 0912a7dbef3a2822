import { and, desc, eq, gte, lte, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { callRequests } from "@/db/schema/customers";
import { brands, products, serviceTypes } from "@/db/schema/masters";
import { STAFF } from "@/lib/platform/access/actor";
import { byId, dayInput, idInput, orEmpty, pageInput, rawInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { type CallRequest, NO_SUCH_REQUEST, REQUEST_STATUSES } from "./request";

const PAGE_SIZE = 20;

export type RequestPage = { requests: CallRequest[]; total: number; page: number; pageSize: number };

async function selectRequests(db: Db, condition: SQL | undefined, page = 1): Promise<CallRequest[]> {
  const { id, name, mobile, address, area, pincode, serviceTypeId, preferredDate, remarks, status } =
    callRequests;
  const rows = await db
    .select({
      ...{ id, name, mobile, address, area, pincode, serviceTypeId, preferredDate, remarks, status },
      service: serviceTypes.name,
      brandId: brands.id,
      brand: brands.name,
      productId: products.id,
      product: products.name,
      preferredSlot: callRequests.preferredSlot,
      createdAt: callRequests.createdAt,
      call: { id: calls.id, callNumber: calls.callNumber, deletedAt: calls.deletedAt },
    })
    .from(callRequests)
    .innerJoin(serviceTypes, eq(serviceTypes.id, serviceTypeId))
    .leftJoin(brands, eq(brands.id, callRequests.brandId))
    .leftJoin(products, eq(products.id, callRequests.productId))
    .leftJoin(calls, eq(calls.id, callRequests.callId))
    .where(condition)
    .orderBy(desc(id))
    .limit(PAGE_SIZE)
    .offset((page - 1) * PAGE_SIZE);
  return rows.map(({ call, createdAt, ...request }) => ({
    ...request,
    call: call && { id: call.id, callNumber: call.callNumber, inBin: call.deletedAt !== null },
    createdAt: createdAt.toISOString(),
  }));
}

export async function selectRequest(db: Db, id: number): Promise<CallRequest> {
  const [request] = await selectRequests(db, eq(callRequests.id, id));
  if (!request) throw new Refusal("notFound", NO_SUCH_REQUEST);
  return request;
}

export const getRequest = query({
  roles: STAFF,
  input: byId,
  run: ({ db, input }): Promise<CallRequest> => selectRequest(db, input.id),
});

/** Newest first. */
export const listRequests = query({
  roles: STAFF,
  input: z.object({
    status: orEmpty(z.enum(REQUEST_STATUSES, "Must be Pending, Accepted or Rejected")).optional(),
    serviceTypeId: orEmpty(idInput).optional(),
    serviceName: rawInput()
      .trim()
      .refine((name) => !name.includes("\0"), "Must be a service's name")
      .optional(),
    visitFrom: orEmpty(dayInput).optional(),
    visitTo: orEmpty(dayInput).optional(),
    page: pageInput,
  }),
  async run({ db, input }): Promise<RequestPage> {
    const { status, serviceTypeId, serviceName, visitFrom, visitTo, page } = input;
    const named = sql`(select id from service_types where lower(name) = lower(${serviceName}))`;
    const condition = and(
      status ? eq(callRequests.status, status) : undefined,
      serviceTypeId ? eq(callRequests.serviceTypeId, serviceTypeId) : undefined,
      serviceName ? eq(callRequests.serviceTypeId, named) : undefined,
      visitFrom ? gte(callRequests.preferredDate, visitFrom) : undefined,
      visitTo ? lte(callRequests.preferredDate, visitTo) : undefined,
    );
    const [requests, total] = await Promise.all([
      selectRequests(db, condition, page),
      db.$count(callRequests, condition),
    ]);
    return { requests, total, page, pageSize: PAGE_SIZE };
  },
});

export function countPending(db: Db): Promise<number> {
  return db.$count(callRequests, eq(callRequests.status, "Pending"));
}

export const countPendingRequests = query({
  roles: STAFF,
  input: z.object({}),
  run: async ({ db }): Promise<number> => countPending(db),
});
