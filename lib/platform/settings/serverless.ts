import { type Environment, readSettings } from "./settings";

/** What takes the place of the data folder and the timer, and why. */
const SERVERLESS_SETTINGS = {
  DATABASE_URL: "there is no disk for the embedded database",
  SESSION_SECRET: "there is no disk to keep a generated one",
  UPLOADTHING_TOKEN: "there is no disk for photos and videos",
  CRON_SECRET: "there is no timer to send waiting messages",
};

/** Names every missing or wrong setting at once, since each try costs a deployment. */
export function checkServerlessSettings(environment: Environment): void {
  const faults = Object.entries(SERVERLESS_SETTINGS)
    .filter(([name]) => !environment[name])
    .map(([name, reason]) => `${name} must be set on a serverless host: ${reason}`);
  try {
    readSettings(environment);
  } catch (error) {
    faults.push((error as Error).message);
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
}
