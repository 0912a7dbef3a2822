import { and, inArray, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { pushDevices } from "@/db/schema/notifications";

export type Device = typeof pushDevices.$inferSelect;

export const isCurrent = sql`(${pushDevices.engineerId}, ${pushDevices.credentialVersion}) in
  (select id, credential_version from engineers where active)`;

/** Leaves out the devices of a disabled engineer, and those from before a change of password. */
export function currentDevices(db: Db, condition: SQL): Promise<Device[]> {
  return db.select().from(pushDevices).where(and(condition, isCurrent));
}

export async function countDevices(db: Db, engineerIds: number[]): Promise<(engineerId: number) => number> {
  const devices = await currentDevices(db, inArray(pushDevices.engineerId, engineerIds));
  return (id) => devices.filter(({ engineerId }) => engineerId === id).length;
}
