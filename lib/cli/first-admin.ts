import { createFirstAdmin, needsFirstAdmin, setupKey } from "@/lib/directory/accounts/first-admin";
import { SYSTEM } from "@/lib/platform/access/actor";
import { settings } from "@/lib/platform/settings/settings";

export async function ensureAdminFromSettings(): Promise<void> {
  const { ADMIN_EMAIL: login, ADMIN_PASSWORD: password } = settings();
  if (!login || !password || !(await needsFirstAdmin(SYSTEM, {}))) return;
  await createFirstAdmin(SYSTEM, { key: setupKey(), name: "Admin", login, password }).catch(async (error) => {
    // Another copy on the same database may have got there first.
    if (await needsFirstAdmin(SYSTEM, {})) throw error;
  });
}

/** What to print while there is no admin. */
export async function setupNotice(origin: string): Promise<string[]> {
  if (!(await needsFirstAdmin(SYSTEM, {}))) return [];
  return ["Create the first admin with this one-time link:", `${origin}/setup?key=${setupKey()}`];
}
