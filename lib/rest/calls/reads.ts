import { z } from "zod";
import { type Choice, listCallChoices } from "@/lib/directory/masters/call-choices";
import { listMasters } from "@/lib/directory/masters/list-masters";
import { getCall } from "@/lib/service/calls/get-call";
import { listCalls } from "@/lib/service/calls/list-calls";
import { endpoint } from "../endpoint";
import { parameter } from "../wire";
import { FILTER_NAMES, filterOf, filterQuery } from "./filter";
import { callReply, engineerReply, wireCall, wireEngineer } from "./reply";

const ORDERS = { gddate: "gdDate", visitdate: "visitDate" } as const;
const LARGEST_PAGE = 1000;

const enabled = (choices: Choice[]): Choice[] => choices.filter(({ active }) => active);
const names = (choices: Choice[]): string[] => enabled(choices).map(({ name }) => name);
const nameList = z.array(z.string());

export const CALL_READ_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "calldetails/get",
    summary: "List calls",
    roles: listCalls.roles,
    query: filterQuery.extend({
      sortBy: z.enum(["gddate", "visitdate"], "Must be gddate or visitdate").optional(),
      page: parameter,
      limit: parameter,
    }),
    fieldNames: { ...FILTER_NAMES, pageSize: "limit" },
    reply: z.object({
      data: z.array(callReply),
      totalPages: z.int(),
      totalRecords: z.int(),
      noEngineerCount: z.int(),
      amountMissMatchedCount: z.int().optional(),
    }),
    async handle({ actor, query, request }) {
      const filter = await filterOf(actor, query);
      // A broadcast asks for its numbers by follow-up date and never turns the page.
      const forBroadcast = !query.page && (filter.followUpFrom || filter.followUpTo);
      const { calls, total, totalPages, badges } = await listCalls(actor, {
        filter,
        withRepeats: false,
        order: query.sortBy && ORDERS[query.sortBy],
        page: query.page,
        pageSize: query.limit ?? (forBroadcast ? LARGEST_PAGE : undefined),
      });
      return {
        data: calls.map((call) => wireCall(call, request)),
        totalPages,
        totalRecords: total,
        noEngineerCount: badges.noEngineer,
        amountMissMatchedCount: badges.mismatched,
      };
    },
  }),
  endpoint({
    method: "GET",
    path: "calldetails/get/{id}",
    summary: "Read one call",
    roles: getCall.roles,
    reply: z.object({ data: callReply }),
    handle: async ({ actor, ids, request }) => ({ data: wireCall(await getCall(actor, ids), request) }),
  }),
  endpoint({
    method: "GET",
    path: "calldetails/filters",
    summary: "List the choices for the call list's dropdowns",
    roles: listCallChoices.roles,
    reply: z.object({
      brands: nameList,
      engineers: z.array(engineerReply),
      warrantyTerms: nameList,
      serviceTypes: nameList,
      jobStatuss: nameList,
    }),
    async handle({ actor }) {
      const choices = await listCallChoices(actor, {});
      return {
        brands: names(choices.brand),
        engineers: enabled(await listMasters(actor, { kind: "engineer" })).map(({ id, name }) =>
          wireEngineer(id, name),
        ),
        warrantyTerms: names(choices.warranty),
        serviceTypes: names(choices.serviceType),
        jobStatuss: names(choices.jobStatus),
      };
    },
  }),
];
