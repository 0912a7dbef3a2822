import { formOf } from "./arguments";
import { COMMANDS, type Command } from "./commands";

const COLUMN = 32;

const flagLines = ({ flags = {} }: Command, indent: string): string[] =>
  Object.entries(flags).map(([flag, effect]) => `${`${indent}${flag}`.padEnd(COLUMN)}  ${effect}`);

const FOOT = [
  "",
  "Exit codes:",
  "  0  Done",
  "  1  Mistyped, refused or failed. The message says why.",
  "  2  Done, but something was left out: an import's rejected rows, or a backup's missing uploads",
  "",
  "Settings such as PORT, DATA_DIR and DATABASE_URL come from the environment or a .env file.",
  "docs/settings.md lists them all.",
];

export function usage(): string {
  const lines = COMMANDS.flatMap((command) => [
    `${`  ${[command.name, ...command.parameters].join(" ")}`.padEnd(COLUMN)}  ${command.summary}`,
    ...flagLines(command, "    "),
  ]);
  return [
    "Usage: callbook COMMAND",
    "       callbook [COMMAND] --help",
    "       callbook --version",
    "",
    ...lines,
    ...FOOT,
  ].join("\n");
}

export function usageOf(command: Command): string {
  const flags = flagLines(command, "  ");
  const options = flags.length > 0 ? ["", "Options:", ...flags] : [];
  return [`Usage: ${formOf(command)}`, "", `${command.summary}.`, ...options, ...FOOT].join("\n");
}
