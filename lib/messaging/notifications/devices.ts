import { ECDH } from "node:crypto";
import { and, desc, eq, notInArray, sql } from "drizzle-orm";
import { z } from "zod";
import { engineers } from "@/db/schema/masters";
import { pushDevices } from "@/db/schema/notifications";
import { isCurrent } from "@/lib/directory/accounts/engineer-devices";
import { command } from "@/lib/platform/access/operation";
import { settings } from "@/lib/platform/settings/settings";
import { isPushEndpoint } from "./push-hosts";

const MAX_DEVICES = 10;
const BROKEN_KEYS = "This browser's notification keys cannot be used";

function isCurvePoint(key: string): boolean {
  try {
    ECDH.convertKey(key, "prime256v1", "base64url");
    return true;
  } catch {
    return false;
  }
}

const endpointInput = z
  .string()
  .max(2048, "Must be a push address")
  .regex(/^[!-~]+$/, "Must be a push address");

export const registerDevice = command({
  roles: ["engineer"],
  input: z.object({
    endpoint: endpointInput.refine(
      (endpoint) => isPushEndpoint(endpoint, settings().PUSH_HOSTS),
      "This browser uses a push service that Callbook does not know. Try Chrome, Firefox or Safari.",
    ),
    keys: z.object({
      p256dh: z
        .string()
        .max(88, BROKEN_KEYS)
        .regex(/^[\w-]{87}=?$/, BROKEN_KEYS)
        .refine(isCurvePoint, BROKEN_KEYS),
      auth: z
        .string()
        .max(24, BROKEN_KEYS)
        .regex(/^[\w-]{22}(==)?$/, BROKEN_KEYS),
    }),
    origin: z
      .url({ protocol: /^https?$/ })
      .max(300)
      .transform((url) => new URL(url).origin)
      .optional(),
  }),
  async run({ db, actor, input: { endpoint, keys, origin = null } }): Promise<void> {
    const device = {
      ...keys,
      origin,
      engineerId: actor.id,
      credentialVersion: sql`(select credential_version from ${engineers} where id = ${actor.id})`,
      registeredAt: sql`now()`,
    };
    // A phone that changes hands follows whoever signed in last.
    await db
      .insert(pushDevices)
      .values({ ...device, endpoint })
      .onConflictDoUpdate({ target: pushDevices.endpoint, set: device });

    const own = eq(pushDevices.engineerId, actor.id);
    const kept = db
      .select({ id: pushDevices.id })
      .from(pushDevices)
      .where(and(own, isCurrent))
      .orderBy(desc(pushDevices.registeredAt))
      .limit(MAX_DEVICES);
    await db.delete(pushDevices).where(and(own, notInArray(pushDevices.id, kept)));
  },
});

export const removeDevice = command({
  roles: ["engineer"],
  beforePasswordChange: true,
  input: z.object({ endpoint: endpointInput }),
  async run({ db, actor, input: { endpoint } }): Promise<void> {
    await db
      .delete(pushDevices)
      .where(and(eq(pushDevices.endpoint, endpoint), eq(pushDevices.engineerId, actor.id)));
  },
});
