import { createHmac } from "node:crypto";
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { callRequests } from "@/db/schema/customers";
import { trackingKeys } from "@/db/schema/public-pages";
import { STAFF } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { randomSecret, sameSecret } from "@/lib/platform/settings/secrets";

const TABLES = { call: calls, request: callRequests };

export type TrackedKind = keyof typeof TABLES;
export type Tracked = { kind: TrackedKind; id: number; subject: string; exists: boolean };

/** The kind's initial, the id, when the record was made, and a 128-bit signature of those. */
const TOKEN = /^(([cr])([0-9a-z]{1,6})-[0-9a-z]{1,10})-([0-9a-f]{32})$/;

async function signingKey(db: Db): Promise<string> {
  const [stored] = await db.select().from(trackingKeys);
  if (stored) return stored.key;
  await db.insert(trackingKeys).values({ key: randomSecret() }).onConflictDoNothing();
  return signingKey(db);
}

// Hexadecimal, since chat apps read `_` as formatting and drop a trailing `-` from a link.
async function sign(db: Db, subject: string): Promise<string> {
  return createHmac("sha256", await signingKey(db))
    .update(subject)
    .digest("hex")
    .slice(0, 32);
}

/** Ids are handed out again after an older backup is restored. The time keeps a link from changing owner. */
export function subjectFor(kind: TrackedKind, { id, createdAt }: { id: number; createdAt: Date }): string {
  return `${kind[0]}${id.toString(36)}-${createdAt.getTime().toString(36)}`;
}

async function subjectOf(db: Db, kind: TrackedKind, id: number): Promise<string | null> {
  const table = TABLES[kind];
  const [row] = await db
    .select({ id: table.id, createdAt: table.createdAt })
    .from(table)
    .where(eq(table.id, id));
  return row ? subjectFor(kind, row) : null;
}

export async function trackingPath(db: Db, kind: TrackedKind, id: number): Promise<string> {
  const subject = await subjectOf(db, kind, id);
  if (!subject) throw new Refusal("notFound", `This ${kind} has been deleted`);
  return `/track/${subject}-${await sign(db, subject)}`;
}

/** Null for a token that was not made here. */
export async function readToken(db: Db, token: string): Promise<Tracked | null> {
  const [, subject, initial, digits = "", signature = ""] = TOKEN.exec(token) ?? [];
  if (!subject || !sameSecret(signature, await sign(db, subject))) return null;
  const kind = initial === "c" ? "call" : "request";
  const id = Number.parseInt(digits, 36);
  return { kind, id, subject, exists: (await subjectOf(db, kind, id)) === subject };
}

export const getTrackingPath = query({
  roles: STAFF,
  input: byId.extend({ kind: z.enum(["call", "request"]) }),
  run: ({ db, input: { kind, id } }): Promise<string> => trackingPath(db, kind, id),
});
