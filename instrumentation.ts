/** Next runs this in each server before its first request, and serves nothing if it throws. */
export async function register(): Promise<void> {
  // Only the `callbook` command provides a data folder and timers. Next alone is a serverless host.
  if (process.env.NEXT_RUNTIME === "nodejs" && !process.env.CALLBOOK_ROOT) {
    const { checkServerlessSettings } = await import("@/lib/platform/settings/serverless");
    checkServerlessSettings(process.env);
    await (await import("@/lib/platform/database/newer-data")).refuseNewerDatabase();
    // Otherwise next-auth sends everyone to localhost:3000.
    process.env.AUTH_TRUST_HOST = "1";
    (await import("@/lib/web/request-log")).startServerLog();
  }
}
