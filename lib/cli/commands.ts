import "@/lib/listeners";
import { closeDatabase, openDatabase } from "@/lib/platform/database/lifecycle";
import type { Flags, Syntax } from "./arguments";
import { backUp, restore } from "./backup";
import { demo } from "./demo";
import { EXPORT_FLAGS, exportCalls } from "./export";
import { importCalls } from "./import";
import { predeploy } from "./predeploy";
import { resetPassword } from "./reset-password";
import { start } from "./start";

export type Command = Syntax & { summary: string; run: (args: string[], flags: Flags) => Promise<void> };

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
    name: "predeploy",
    parameters: [],
    summary: "Check a serverless host's settings, and prepare its database",
    run: predeploy,
  },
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
      "--settled": "Nobody owes the cash on new calls that are already closed",
      "--actual-receive KIND": "What that column's numbers are: amount, code or either",
      "--json": "Print the whole result as JSON",
    },
    summary: "Import calls from a spreadsheet or CSV file",
    run: importCalls,
  },
  {
    name: "export",
    parameters: ["FILE"],
    flags: EXPORT_FLAGS,
    summary: "Save calls as an .xlsx workbook. FILE may be a folder",
    run: exportCalls,
  },
  {
    name: "backup",
    parameters: ["FILE"],
    flags: { "--overwrite": "Replace FILE if it exists" },
    summary: "Save the database and uploads as one .tar.gz. FILE may be a folder",
    run: backUp,
  },
  {
    name: "restore",
    parameters: ["FILE"],
    flags: {
      "--check": "Only say whether the backup is sound",
      "--overwrite": "Replace the data that is already there",
    },
    summary: "Load a backup, with the server stopped",
    run: restore,
  },
];
