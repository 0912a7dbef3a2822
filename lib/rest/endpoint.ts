import type { z } from "zod";
import type { Actor, Role } from "@/lib/platform/access/actor";
import type { Duty } from "@/lib/platform/access/duties";
import { parseInput } from "@/lib/platform/access/operation";
import type { Problem } from "@/lib/platform/access/refusal";
import { type BodyLimits, readBody, readQuery } from "./request";
import { jsonResponse } from "./stream";

export type Method = "GET" | "POST" | "PUT" | "DELETE";

type IdNames<Path extends string> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | IdNames<Rest>
  : never;

/** What a route promises on the wire. It is plain data, so that a description of the API can be made from it. */
type Contract = {
  method: Method;
  /** Under `/api`, with each id in braces: `calldetails/get/{id}`. */
  path: string;
  summary: string;
  /** The roles of the operation behind it, checked before the request is read. With `guest`, no token is needed. */
  roles: readonly Role[];
  duty?: Duty;
  beforePasswordChange?: true;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The encodings that the body may have, each with its size limit. JSON of 1 MB unless given. */
  accepts?: BodyLimits;
  status?: 200 | 201;
  /** Takes a `key`, and answers a repeat of it with 200. */
  keyed?: true;
  reply: z.ZodType;
  /** The API's name for each input field that an operation calls something else. */
  fieldNames?: Readonly<Record<string, string>>;
  /** A body for a refusal that existing clients expect in a form of its own. */
  refusalBody?: (problem: Problem) => object | undefined;
};

type Incoming<Ids> = { actor: Actor; ids: Ids; request: Request };

export type Endpoint = Contract & {
  answer: (incoming: Incoming<Record<string, number>>) => Promise<Response>;
};

/** Declares a route. Its handler gets parsed input and returns the reply, or a `Response` of its own to stream. */
export function endpoint<
  Path extends string,
  Reply extends z.ZodType,
  Query extends z.ZodType = z.ZodUndefined,
  Body extends z.ZodType = z.ZodUndefined,
>(
  definition: Omit<Contract, "path" | "query" | "body" | "reply"> & {
    path: Path;
    query?: Query;
    body?: Body;
    reply: Reply;
    handle: (
      context: Incoming<Record<IdNames<Path>, number>> & { query: z.output<Query>; body: z.output<Body> },
    ) => Promise<z.output<Reply> | Response>;
  },
): Endpoint {
  const { handle, ...contract } = definition;

  async function answer(incoming: Incoming<Record<string, number>>): Promise<Response> {
    const { request } = incoming;
    const query = contract.query && parseInput(contract.query, readQuery(request));
    const body = contract.body && parseInput(contract.body, await readBody(request, contract.accepts));
    const reply = await handle({ ...incoming, query, body } as Parameters<typeof handle>[0]);
    return reply instanceof Response ? reply : jsonResponse(reply, contract.status);
  }

  return { ...contract, answer };
}
