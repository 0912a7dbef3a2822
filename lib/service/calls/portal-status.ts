import { and, desc, eq, isNotNull } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { importSources, portalRows } from "@/db/schema/imports";

/** `source` is null once it has been forgotten. */
export type PortalStatus = { status: string; closes: boolean; source: string | null };

/** The call's status in the words of the latest file that gave one. */
export async function readPortalStatus(db: Db, callId: number): Promise<PortalStatus | null> {
  const [latest] = await db
    .select({ status: portalRows.status, closes: portalRows.closes, source: importSources.name })
    .from(portalRows)
    .leftJoin(importSources, eq(importSources.id, portalRows.sourceId))
    .where(and(eq(portalRows.callId, callId), isNotNull(portalRows.status)))
    .orderBy(desc(portalRows.id))
    .limit(1);
  return latest?.status ? { ...latest, status: latest.status } : null;
}
