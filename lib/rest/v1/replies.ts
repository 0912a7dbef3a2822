import { z } from "zod";
import type { Recorded } from "@/lib/platform/access/once";
import type { Operation } from "@/lib/platform/access/operation";
import type { Page } from "@/lib/values/page";
import type { Endpoint } from "../endpoint";
import { jsonResponse } from "../stream";

/** Checks only the JSON type. The operation behind the route judges the value. */
export const scalar = z.union([z.string(), z.number()], {
  error: ({ input }) => (input === undefined ? "This field is required" : "Must be text or a number"),
});

export function dataReply<Data extends z.ZodType>(data: Data): z.ZodObject<{ data: Data }> {
  return z.object({ data });
}

export function recordedReply<Data extends z.ZodType>(data: Data) {
  return dataReply(data).extend({ message: z.literal("Already recorded").optional() });
}

export function pagedReply<Row extends z.ZodType>(row: Row) {
  return dataReply(z.array(row)).extend({ totalPages: z.int() });
}

/** A page past the last is empty, so that a script's loop ends. */
export function wirePageBy<Row, Wired>(
  wireRow: (row: Row) => Wired,
  { rows, page, pageSize, total }: Page<Row>,
  asked?: string,
): { data: Wired[]; totalPages: number } {
  return {
    data: Number(asked ?? 1) > page ? [] : rows.map(wireRow),
    totalPages: Math.ceil(total / pageSize),
  };
}

/** Who may call a route: whoever may call its operation. */
export function callersOf({
  roles,
  duty,
}: Pick<Operation, "roles" | "duty">): Pick<Endpoint, "roles" | "duty"> {
  return { roles, duty };
}

/** 201, or 200 and the first answer when the key has been sent before. */
export function answerRecorded<Data>(
  { data, repeated }: Recorded<Data>,
  wire: (data: Data) => unknown,
): Response {
  const body = { data: wire(data), ...(repeated && { message: "Already recorded" }) };
  return jsonResponse(body, repeated ? 200 : 201);
}
