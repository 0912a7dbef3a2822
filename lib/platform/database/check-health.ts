import { sql } from "drizzle-orm";
import { z } from "zod";
import { EVERYONE } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";

/** Succeeds when the database answers. */
export const checkHealth = query({
  roles: EVERYONE,
  input: z.object({}),
  lane: "health",
  run: async ({ db }) => {
    await db.execute(sql`select 1`);
  },
});
