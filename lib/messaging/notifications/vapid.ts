import { generateVAPIDKeys, type VapidKeys } from "web-push";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { pushKeys } from "@/db/schema/notifications";
import { query } from "@/lib/platform/access/operation";
import { settings } from "@/lib/platform/settings/settings";

export async function vapidKeys(db: Db): Promise<VapidKeys> {
  const { VAPID_PUBLIC_KEY: publicKey, VAPID_PRIVATE_KEY: privateKey } = settings();
  if (publicKey && privateKey) return { publicKey, privateKey };
  const [stored] = await db.select().from(pushKeys);
  if (stored) return stored;
  // Another copy may get there first, and then its pair is the one.
  await db.insert(pushKeys).values(generateVAPIDKeys()).onConflictDoNothing();
  return vapidKeys(db);
}

/** Whom a push service may contact. Apple refuses a local address. */
export function vapidSubject(origin: string | null): string {
  const isPublic = origin?.startsWith("https://") && new URL(origin).hostname !== "localhost";
  return settings().VAPID_SUBJECT ?? (origin && isPublic ? origin : "mailto:callbook@example.com");
}

export const pushPublicKey = query({
  roles: ["engineer"],
  input: z.object({}),
  async run({ db }): Promise<string> {
    return (await vapidKeys(db)).publicKey;
  },
});
