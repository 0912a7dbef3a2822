import fs from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import dotenv from "dotenv";
import { SETTING_NAMES } from "./settings";

/** A value without quotes, in which a `#` follows other text with no space between. */
const HASH_IN_VALUE =
  /^[ \t]*(?:export +)?(\w+)[ \t]*=[ \t]*([^\s"'`#][^#\r\n]*(?<!\s)#.*?)(?:[ \t]+#.*)?[ \t]*$/gm;
/** Cut short, these are of no use. The others may be in use as cut: a longer DATA_DIR would be an empty centre. */
const KEEPS_HASH = /_(PASSWORD|TOKEN|KEY)$|^(CRON_SECRET|META_APP_SECRET|BACKUP_COPY_DIR)$/;

/** Settings of Node and the libraries, which a centre may have reason to give. */
const OTHERS_SETTING = /^(NODE|NEXT|NEXTAUTH|AUTH|UV|TEST|CHROMIUM)_|^(PG\w+|TZ)$/;

/** It never quotes a line, which may hold a secret. */
function slipIn(line: string): string | undefined {
  if (/^\s*(#|$)/.test(line)) return undefined;
  const [, name, value = ""] = /^\s*(?:export +)?(\w+)\s*=(.*)/.exec(line) ?? [];
  if (!name) return "is not NAME=value, and is ignored";
  if (!SETTING_NAMES.includes(name) && !OTHERS_SETTING.test(name))
    return `sets ${name}, which Callbook does not know`;
  if (/^#\S/.test(value)) return `leaves ${name} empty. If the # belongs to the value, put it in quotes`;
  if (value.includes("\ufffd")) return `has a letter in ${name} that cannot be read. Save the file as UTF-8`;
  return undefined;
}

export function readEnvFile(bytes: Uint8Array): Record<string, string> {
  const text = legacyHookDecode(bytes);
  if (text.includes("\0")) throw new Error(".env cannot be read as text. Save it again as UTF-8.");
  const values = dotenv.parse(text);
  for (const [name, value] of Object.entries(values)) {
    // No setting has a line break, so these were the backslashes of a path such as "D:\new\records".
    values[name] = value.replaceAll("\n", "\\n").replaceAll("\r", "\\r");
  }
  for (const [, name = "", whole = ""] of text.matchAll(HASH_IN_VALUE)) {
    if (values[name] !== whole.split("#")[0]) continue;
    if (KEEPS_HASH.test(name)) values[name] = whole;
    else console.error(`${name} in .env ends at its #. If the rest belongs to it, put the value in quotes.`);
  }
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const slip = slipIn(line);
    if (slip) console.error(`Line ${index + 1} of .env ${slip}.`);
  }
  return values;
}

/** Adds the settings in `.env` that the environment lacks. */
export function loadEnvFile(): void {
  if (fs.existsSync(".env")) dotenv.populate(process.env, readEnvFile(fs.readFileSync(".env")));
  else if (fs.existsSync(".env.txt")) console.error(".env.txt is not read. Rename it to .env.");
  // Otherwise Next reads the file again, and takes each `$` for the start of a variable.
  process.env.__NEXT_PROCESSED_ENV = "true";
}
