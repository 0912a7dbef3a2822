import { z } from "zod";
import { listMasters } from "@/lib/directory/masters/list-masters";
import { decideRequest, deleteRequest } from "@/lib/service/requests/decide-request";
import { getRequest, listRequests } from "@/lib/service/requests/list-requests";
import { type CallRequest, REQUEST_STATUSES } from "@/lib/service/requests/request";
import { endpoint } from "./endpoint";
import { messageReply, parameter, wireDay } from "./wire";

const optionalText = z.string().nullable();

const requestReply = z
  .object({
    _id: z.string(),
    callrequestId: z.string(),
    customer: z.object({
      name: z.string(),
      mobile_number: z.string(),
      address: optionalText,
      area: optionalText,
      pincode: optionalText,
    }),
    call_service: z.string(),
    remarks: optionalText,
    preferred_visit_date: optionalText,
    preferred_slot: optionalText,
    brand: optionalText,
    product: optionalText,
    call_status: z.enum(REQUEST_STATUSES),
    calldetailsId: optionalText,
    createdAt: z.string(),
  })
  .meta({ id: "CallRequest" });

function wireRequest(request: CallRequest): z.output<typeof requestReply> {
  const { id, name, mobile, address, area, pincode, preferredDate, call } = request;
  return {
    _id: String(id),
    callrequestId: String(id),
    customer: { name, mobile_number: mobile, address, area, pincode },
    call_service: request.service,
    remarks: request.remarks,
    preferred_visit_date: preferredDate && wireDay(preferredDate),
    preferred_slot: request.preferredSlot,
    brand: request.brand,
    product: request.product,
    call_status: request.status,
    calldetailsId: call && String(call.id),
    createdAt: request.createdAt,
  };
}

export const REQUEST_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "callrequests",
    summary: "List call requests, 20 a page. The dates bound the preferred visit date.",
    roles: listRequests.roles,
    query: z.object({
      call_status: parameter,
      call_service: parameter,
      start_date: parameter,
      end_date: parameter,
      page: parameter,
    }),
    fieldNames: {
      status: "call_status",
      serviceName: "call_service",
      visitFrom: "start_date",
      visitTo: "end_date",
    },
    reply: z.object({ callRequests: z.array(requestReply), totalPages: z.int(), totalCallRequests: z.int() }),
    async handle({ actor, query }) {
      const { requests, total, pageSize } = await listRequests(actor, {
        status: query.call_status as CallRequest["status"] | undefined,
        serviceName: query.call_service,
        visitFrom: query.start_date,
        visitTo: query.end_date,
        page: query.page,
      });
      return {
        callRequests: requests.map(wireRequest),
        totalPages: Math.ceil(total / pageSize),
        totalCallRequests: total,
      };
    },
  }),
  endpoint({
    method: "GET",
    path: "callrequests/filter/get",
    summary: "Name the services that call requests can be filtered by",
    roles: listRequests.roles,
    reply: z.object({ call_request_services: z.array(z.string()) }),
    async handle({ actor }) {
      const services = await listMasters(actor, { kind: "serviceType" });
      return { call_request_services: services.map(({ name }) => name) };
    },
  }),
  endpoint({
    method: "GET",
    path: "callrequests/{id}",
    summary: "Read one call request",
    roles: getRequest.roles,
    reply: requestReply,
    handle: async ({ actor, ids }) => wireRequest(await getRequest(actor, ids)),
  }),
  endpoint({
    method: "PUT",
    path: "callrequests/{id}",
    summary: "Reject a pending call request, or accept it after creating its call",
    roles: decideRequest.roles,
    body: z.object({ call_status: decideRequest.input.shape.status }),
    reply: messageReply.extend({ callRequest: requestReply }),
    async handle({ actor, ids, body }) {
      const request = await decideRequest(actor, { ...ids, status: body.call_status });
      return {
        message: `Call Request ${request.status.toLowerCase()} successfully`,
        callRequest: wireRequest(request),
      };
    },
  }),
  endpoint({
    method: "DELETE",
    path: "callrequests/{id}",
    summary: "Delete a call request",
    roles: deleteRequest.roles,
    reply: messageReply,
    async handle({ actor, ids }) {
      await deleteRequest(actor, ids);
      return { message: "Call Request deleted successfully" };
    },
  }),
];
