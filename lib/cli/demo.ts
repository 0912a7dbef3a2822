import { workDemoMorning } from "@/lib/demo/morning/morning";
import { DEMO_LOGINS, DEMO_ON_DUTY, seedDemo } from "@/lib/demo/seed";
import { needsFirstAdmin } from "@/lib/directory/accounts/first-admin";
import { SYSTEM } from "@/lib/platform/access/actor";
import { randomSecret, storedSecret } from "@/lib/platform/settings/secrets";
import { SETTING_NAMES } from "@/lib/platform/settings/settings";
import { start } from "./start";

const KEPT_SETTINGS = ["PORT", "TIME_ZONE"];

/** Whatever the settings say, the demo touches no real database or service and stays on this machine. */
function isolateSettings(): void {
  for (const name of SETTING_NAMES) {
    if (!KEPT_SETTINGS.includes(name)) process.env[name] = "";
  }
  Object.assign(process.env, { DATA_DIR: "data-demo", HOST: "127.0.0.1" });
}

export async function demo(): Promise<void> {
  isolateSettings();
  const password = (role: string): string => storedSecret(`demo-${role}`, () => randomSecret(9));
  const passwords = {
    admin: password("admin"),
    teamLeader: password("team-leader"),
    engineer: password("engineer"),
  };
  await start(async () => {
    if (!(await needsFirstAdmin(SYSTEM, {}))) return;
    console.log("Making 9,000 invented calls.");
    await seedDemo(SYSTEM, { passwords, count: 9000, days: 62, heldUp: 0.008, neverFinished: 0 });
    await workDemoMorning(SYSTEM, {});
  });
  console.log(`
  Admin        ${DEMO_LOGINS.admin}  ${passwords.admin}
  Team leader  ${DEMO_LOGINS.teamLeader.padEnd(DEMO_LOGINS.admin.length)}  ${passwords.teamLeader}
  With duties  ${DEMO_ON_DUTY.phone.padEnd(DEMO_LOGINS.admin.length)}  ${passwords.teamLeader}  (${DEMO_ON_DUTY.duties.join(", ")})
  Engineer     ${DEMO_LOGINS.engineer.padEnd(DEMO_LOGINS.admin.length)}  ${passwords.engineer}  (at /engineer)

Every person and call here is invented. Delete the data-demo folder to start afresh on today's date.`);
}
