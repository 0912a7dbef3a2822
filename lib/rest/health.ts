import { z } from "zod";
import { checkHealth } from "@/lib/platform/database/check-health";
import { endpoint } from "./endpoint";

export const healthEndpoint = endpoint({
  method: "GET",
  path: "health",
  summary: "Check that the server and its database answer",
  roles: checkHealth.roles,
  reply: z.object({ status: z.literal("ok") }),
  handle: async ({ actor }) => {
    await checkHealth(actor, {});
    return { status: "ok" as const };
  },
});
