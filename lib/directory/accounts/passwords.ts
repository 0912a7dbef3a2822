import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { rawInput } from "@/lib/platform/access/inputs";
import { passwordFault } from "@/lib/values/password";

type Cost = { N: number; r: number; p: number };

// Each hash records its cost, so raising this leaves stored passwords working.
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
const STORED = /^scrypt\$(\d+)\$(\d+)\$(\d+)\$([\w-]+)\$([\w-]{43})$/;

export const newPasswordInput = rawInput("Please enter a password.").superRefine((password, context) => {
  const fault = passwordFault(password);
  if (fault) context.addIssue(fault);
});

function derive(password: string, salt: string, cost: Cost): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose the same letter.
    scrypt(password.normalize("NFKC"), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("base64url")].join("$");
}

/** Takes as long without a usable hash as with one, so that timing does not tell which accounts exist. */
export async function verifyPassword(password: string, hash: string | undefined): Promise<boolean> {
  const [, N, r, p, salt, key] = hash?.match(STORED) ?? [];
  if (!salt || !key) {
    await hashPassword(password);
    return false;
  }
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "base64url"));
}
