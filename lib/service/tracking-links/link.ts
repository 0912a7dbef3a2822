import { createHmac } from "node:crypto";
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { callRequests } from "@/db/schema/customers";
import { payments } from "@/db/schema/payments";
import { trackingKeys } from "@/db/schema/public-pages";
import { STAFF } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { randomSecret, sameSecret } from "@/lib/platform/settings/secrets";

// A `view` link can pass through the engineer's hands: it asks for nothing, and its rating does not count for him.
const TABLES = { call: calls, view: calls, request: callRequests, payment: payments };
const PAGES = { call: "track", view: "track", request: "track", payment: "receipt" };

type LinkKind = keyof typeof TABLES;
export type TrackedKind = Exclude<LinkKind, "payment" | "view">;
export type Tracked<Kind> = { kind: Kind; id: number; subject: string; exists: boolean };

/** The kind's initial, the id, when the record was made, and a 128-bit signature of those. */
const TOKEN = /^(([cvrp])([0-9a-z]{1,6})-[0-9a-z]{1,10})-([0-9a-f]{32})$/;

export async function signingKey(db: Db): Promise<string> {
  const [stored] = await db.select().from(trackingKeys);
  if (stored) return stored.key;
  await db.insert(trackingKeys).values({ key: randomSecret() }).onConflictDoNothing();
  return signingKey(db);
}

// Hexadecimal, since chat apps read `_` as formatting and drop a trailing `-` from a link.
function sign(key: string, subject: string): string {
  return createHmac("sha256", key).update(subject).digest("hex").slice(0, 32);
}

const pathTo = (key: string, kind: LinkKind, subject: string): string =>
  `/${PAGES[kind]}/${subject}-${sign(key, subject)}`;

/** Ids are handed out again after an older backup is restored. The time keeps a link from changing owner. */
export function subjectFor(kind: LinkKind, { id, createdAt }: { id: number; createdAt: Date }): string {
  return `${kind[0]}${id.toString(36)}-${createdAt.getTime().toString(36)}`;
}

async function subjectOf(db: Db, kind: LinkKind, id: number): Promise<string | null> {
  const table = TABLES[kind];
  const [row] = await db
    .select({ id: table.id, createdAt: table.createdAt })
    .from(table)
    .where(eq(table.id, id));
  return row ? subjectFor(kind, row) : null;
}

export async function trackingPath(db: Db, kind: TrackedKind | "view", id: number): Promise<string> {
  const subject = await subjectOf(db, kind, id);
  if (!subject) throw new Refusal("notFound", `This ${kind} has been deleted`);
  return pathTo(await signingKey(db), kind, subject);
}

/** By each row's id. */
export async function linkPaths(
  db: Db,
  kind: LinkKind,
  rows: { id: number; createdAt: Date }[],
): Promise<Record<number, string>> {
  const key = await signingKey(db);
  return Object.fromEntries(rows.map((row) => [row.id, pathTo(key, kind, subjectFor(kind, row))]));
}

/** Null for a token that was not made here, or is for another kind of page. */
export async function readToken<Kind extends LinkKind>(
  db: Db,
  token: string,
  kinds: Kind[],
): Promise<Tracked<Kind> | null> {
  const [, subject, initial, digits = "", signature = ""] = TOKEN.exec(token) ?? [];
  const kind = kinds.find((each) => each[0] === initial);
  if (!subject || !kind || !sameSecret(signature, sign(await signingKey(db), subject))) return null;
  const id = Number.parseInt(digits, 36);
  return { kind, id, subject, exists: (await subjectOf(db, kind, id)) === subject };
}

export const getTrackingPath = query({
  roles: STAFF,
  input: byId.extend({ kind: z.enum(["call", "request"]) }),
  run: ({ db, input: { kind, id } }): Promise<string> => trackingPath(db, kind, id),
});
