import { closeDatabase, openDatabase } from "@/lib/storage/lifecycle";
import { demo } from "./demo";
import { resetPassword } from "./reset-password";
import { start } from "./start";

type Command = {
  name: string;
  parameters: string[];
  summary: string;
  run: (...args: string[]) => Promise<void>;
};

async function migrate(): Promise<void> {
  await openDatabase();
  await closeDatabase();
  console.log("The database is up to date.");
}

export const COMMANDS: Command[] = [
  { name: "start", parameters: [], summary: "Migrate the database and serve Callbook", run: () => start() },
  { name: "demo", parameters: [], summary: "Serve invented calls from the data-demo folder", run: demo },
  { name: "migrate", parameters: [], summary: "Bring the database up to date, then stop", run: migrate },
  {
    name: "reset-password",
    parameters: ["EMAIL_OR_PHONE"],
    summary: "Give an admin a new password, and print it",
    run: resetPassword,
  },
];

export function usage(): string {
  const lines = COMMANDS.map(
    ({ name, parameters, summary }) => `  ${[name, ...parameters].join(" ").padEnd(32)}${summary}`,
  );
  return [
    "Usage: callbook COMMAND",
    "",
    ...lines,
    "",
    "Settings such as PORT, DATA_DIR and DATABASE_URL come from the environment or a .env file.",
    "docs/settings.md lists them all.",
  ].join("\n");
}
