import { and, eq, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { storedFiles } from "@/db/schema/media";
import type { Actor } from "@/lib/platform/access/actor";

export const UPLOADERS = ["admin", "teamLeader", "engineer"] as const;

/** The actor's checked uploads that no save has taken yet. The margin keeps a save from racing the sweep. */
export function waitingUploadOf(actor: Actor): SQL {
  return and(
    eq(storedFiles.uploaderRole, actor.role),
    eq(storedFiles.uploaderId, actor.id ?? 0),
    isNull(storedFiles.callId),
    isNotNull(storedFiles.contentType),
    sql`${storedFiles.expiresAt} > now() + interval '10 minutes'`,
  ) as SQL;
}
