import { expect } from "@playwright/test";
import type { Site } from "./site";

const SELLER = {
  legalName: "Cool Care",
  address: "1 Ring Road, Surat",
  gstin: "24AAQCA8719H1ZC",
  upiId: "coolcare@okbank",
};

/** A regular seller in Gujarat, with these services and their prices before tax. */
export async function setUpBilling(server: Site, services: Record<string, number>, more: object = {}) {
  expect((await server.api("PUT", "v1/billing", { body: { ...SELLER, ...more } })).status).toBe(200);
  for (const [name, price] of Object.entries(services))
    await server.api("POST", "v1/services", { body: { name, price } });
}
