import { eq } from "drizzle-orm";
import { admins, teamLeaders } from "@/db/schema/accounts";
import { engineers } from "@/db/schema/masters";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import { testDb } from "./database";

let serial = 0;
export const newPhone = () => String(9_800_000_000 + ++serial);

const ACCOUNT_TABLES = { admin: admins, teamLeader: teamLeaders, engineer: engineers };

/** Stores an account that has no usable password, and returns it as an actor. */
export async function anActor(role, values = {}) {
  const phone = newPhone();
  const [{ id, name }] = await (await testDb())
    .insert(ACCOUNT_TABLES[role])
    .values({ name: `${role} ${phone}`, phone, passwordHash: "none", ...values })
    .returning();
  return { role, id, name, mustChangePassword: false, ...(values.duties && { duties: values.duties }) };
}

/** The id of the master with this name, created if there is none. */
export async function masterId(kind, name, values = {}) {
  const db = await testDb();
  const { table } = MASTER_TABLES[kind];
  await db
    .insert(table)
    .values({ name, ...values })
    .onConflictDoNothing();
  const [{ id }] = await db.select({ id: table.id }).from(table).where(eq(table.name, name));
  return id;
}

/** Valid input for a new call. */
export async function callValues(values = {}) {
  return {
    callNumber: `T-${++serial}`,
    callDate: "2026-03-01",
    customerName: "Asha Banerjee",
    contactNumber: newPhone(),
    brandId: await masterId("brand", "Voltas"),
    productId: await masterId("product", "Split AC"),
    warrantyId: await masterId("warranty", "Out of Warranty"),
    serviceTypeId: await masterId("serviceType", "Breakdown"),
    jobStatusId: await masterId("jobStatus", "Open"),
    ...values,
  };
}

/** The problem that an operation was refused with. Fails if it succeeded or hit a fault. */
export async function refusalOf(attempt) {
  const error = await attempt.then(
    () => new Error("The operation was expected to be refused"),
    (reason) => reason,
  );
  if (!error.problem) throw error;
  return error.problem;
}

/** Valid input for a booking, from a newly opened form. */
export async function bookingValues(values = {}) {
  return {
    name: "Asha Banerjee",
    mobile: newPhone(),
    address: "12 Lake Road",
    serviceTypeId: await masterId("serviceType", "Breakdown"),
    formKey: crypto.randomUUID(),
    clientAddress: "192.0.2.1",
    ...values,
  };
}
