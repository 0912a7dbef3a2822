import { and, eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import { connection } from "@/db/client";
import { type Db, inLane } from "@/db/connection";
import { type AccountRole, type Actor, GUEST, type SignedIn } from "@/lib/platform/access/actor";
import { noteRequest } from "@/lib/platform/log/log";
import { hasNotEnded } from "./sessions";
import { ACCOUNT_ROLES, ACCOUNT_TABLES, dutiesColumn } from "./tables";

const credentialSchema = z.object({
  role: z.enum(ACCOUNT_ROLES),
  id: z.int32(),
  credentialVersion: z.int32(),
});

/** What a session cookie or a bearer token holds. */
export type Credential = z.infer<typeof credentialSchema>;

export type Authenticated = SignedIn & Credential;

export async function findActiveAccount(
  db: Db,
  role: AccountRole,
  ...conditions: (SQL | undefined)[]
): Promise<(Authenticated & { passwordHash: string }) | undefined> {
  const table = ACCOUNT_TABLES[role];
  const { id, name, mustChangePassword, credentialVersion, passwordHash } = table;
  const [account] = await db
    .select({ id, name, mustChangePassword, credentialVersion, passwordHash, duties: dutiesColumn(role) })
    .from(table)
    .where(and(eq(table.active, true), ...conditions));
  return account && { ...account, role };
}

/** Reads the account again, so that a logout, disabling it, a new password or a lost duty takes effect at once. */
export async function actorFromCredential(verifiedClaims: unknown, sessionId?: string): Promise<Actor> {
  const credential = credentialSchema.safeParse(verifiedClaims).data;
  if (!credential) return GUEST;
  const { role, id } = credential;
  const db = inLane(await connection(), "read");
  const isLive = sessionId ? hasNotEnded(db, sessionId) : undefined;
  const account = await findActiveAccount(db, role, eq(ACCOUNT_TABLES[role].id, id), isLive);
  if (account?.credentialVersion !== credential.credentialVersion) return GUEST;
  noteRequest({ role, actorId: id });
  const { name, mustChangePassword, duties } = account;
  return { role, id, name, mustChangePassword, ...(role === "teamLeader" && { duties }) };
}
