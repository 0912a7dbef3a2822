import { closeDatabase, openDatabase } from "@/lib/storage/lifecycle";
import { demo } from "./demo";
import { importCalls } from "./import";
import { resetPassword } from "./reset-password";
import { start } from "./start";

type Command = {
  name: string;
  parameters: string[];
  /** Each switch that it takes, with what it does. */
  flags?: Record<string, string>;
  summary: string;
  run: (args: string[], flags: Set<string>) => Promise<void>;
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
    run: ([login = ""]) => resetPassword(login),
  },
  {
    name: "import",
    parameters: ["FILE"],
    flags: {
      "--dry-run": "Say what would happen, and save nothing",
      "--update": "Give known call numbers the file's values",
      "--json": "Print the whole result as JSON",
    },
    summary: "Import calls from a .csv or .xlsx file",
    run: importCalls,
  },
];

export function usage(): string {
  const lines = COMMANDS.flatMap(({ name, parameters, flags = {}, summary }) => [
    `  ${[name, ...parameters].join(" ").padEnd(32)}${summary}`,
    ...Object.entries(flags).map(([flag, effect]) => `    ${flag.padEnd(30)}${effect}`),
  ]);
  return [
    "Usage: callbook COMMAND",
    "",
    ...lines,
    "",
    "Settings such as PORT, DATA_DIR and DATABASE_URL come from the environment or a .env file.",
    "docs/settings.md lists them all.",
  ].join("\n");
}
