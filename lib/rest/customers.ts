import { z } from "zod";
import { deleteCustomer, setCustomerActive } from "@/lib/care/profiles/change-customer";
import { listCustomers } from "@/lib/care/profiles/list-customers";
import type { Customer } from "@/lib/directory/customers/customer";
import { endpoint } from "./endpoint";
import { messageReply, parameter } from "./wire";

const customerReply = z
  .object({
    _id: z.string(),
    customerId: z.string(),
    name: z.string(),
    mobile_number: z.string(),
    activeState: z.boolean(),
    address: z.string().nullable(),
    pincode: z.string().nullable(),
    area: z.string().nullable(),
    gstin: z.string().nullable(),
    createdAt: z.string(),
  })
  .meta({ id: "Customer" });

function wireCustomer({ id, mobile, active, ...details }: Customer): z.output<typeof customerReply> {
  return { _id: String(id), customerId: String(id), mobile_number: mobile, activeState: active, ...details };
}

export const CUSTOMER_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "customers",
    summary: "List customers, 20 a page, by any part of any of their numbers",
    roles: listCustomers.roles,
    query: z.object({ mobile_number: parameter, page: parameter }),
    reply: z.object({ customers: z.array(customerReply), totalPages: z.int(), totalCustomers: z.int() }),
    async handle({ actor, query: { mobile_number: search, page } }) {
      const { customers, total, pageSize } = await listCustomers(actor, { search, page });
      return {
        customers: customers.map(wireCustomer),
        totalPages: Math.ceil(total / pageSize),
        totalCustomers: total,
      };
    },
  }),
  endpoint({
    method: "PUT",
    path: "customers/{id}",
    summary: "Activate or deactivate a customer",
    roles: setCustomerActive.roles,
    body: z.object({ activeState: setCustomerActive.input.shape.active }),
    reply: messageReply.extend({ customer: customerReply }),
    async handle({ actor, ids, body }) {
      const customer = await setCustomerActive(actor, { ...ids, active: body.activeState });
      return { message: "Customer updated successfully", customer: wireCustomer(customer) };
    },
  }),
  endpoint({
    method: "DELETE",
    path: "customers/{id}",
    summary: "Delete a customer and their requests, leaving their calls",
    roles: deleteCustomer.roles,
    reply: messageReply,
    async handle({ actor, ids }) {
      await deleteCustomer(actor, ids);
      return { message: "Customer deleted successfully" };
    },
  }),
];
