import { createHash, createHmac, randomBytes, randomUUID, timingSafeEqual } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { settings } from "./settings";

export function randomSecret(bytes = 32): string {
  return randomBytes(bytes).toString("base64url");
}

export function sameSecret(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}

function createOnce(file: string, content: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${randomUUID()}`;
  const options = { mode: 0o600, flush: true };
  fs.writeFileSync(draft, content, options);
  try {
    // Unlike a rename, a link fails if another copy got there first, so all copies agree on one secret.
    fs.linkSync(draft, file);
  } catch {
    // A FAT or exFAT drive has no links.
    if (!fs.existsSync(/* turbopackIgnore: true */ file))
      fs.writeFileSync(file, content, { ...options, flag: "wx" });
  } finally {
    fs.rmSync(draft);
  }
}

const known = new Map<string, string>();

/** Generated on first use and kept in DATA_DIR, where only its owner can read it. */
export function storedSecret(name: string, generate: () => string = randomSecret): string {
  const file = path.join(/* turbopackIgnore: true */ settings().DATA_DIR, "secrets", name);
  const remembered = known.get(file);
  if (remembered) return remembered;
  if (!fs.existsSync(/* turbopackIgnore: true */ file)) createOnce(file, generate());
  const secret = fs.readFileSync(/* turbopackIgnore: true */ file, "utf8").trim();
  if (secret === "") throw new Error(`${file} is empty. Delete it, and a new secret is generated.`);
  known.set(file, secret);
  return secret;
}

export function sessionSecret(): string {
  return settings().SESSION_SECRET ?? storedSecret("session");
}

/** The purpose keeps a signature made for one use from passing for another. */
export function signature(purpose: string, text = ""): string {
  return createHmac("sha256", sessionSecret()).update(`${purpose}\0${text}`).digest("base64url");
}
