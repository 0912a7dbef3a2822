import { type Actor, GUEST } from "@/lib/platform/access/actor";
import { sameSecret, signature } from "@/lib/platform/settings/secrets";
import { actorFromCredential, type Credential } from "./credentials";
import { SESSION_SECONDS } from "./sessions";

const PURPOSE = "bearer token";

/** A bearer token for the account that `signIn` returned. */
export function issueToken({ role, id, credentialVersion }: Credential): string {
  const claims = { role, id, credentialVersion, expiresAt: Date.now() + SESSION_SECONDS * 1000 };
  const payload = Buffer.from(JSON.stringify(claims)).toString("base64url");
  return `${payload}.${signature(PURPOSE, payload)}`;
}

/** A guest, unless the token is ours, is in date, and its account is active with the same password. */
export async function actorFromToken(token: string): Promise<Actor> {
  const [payload = ""] = token.split(".");
  if (!sameSecret(token, `${payload}.${signature(PURPOSE, payload)}`)) return GUEST;
  const claims: { expiresAt: number } = JSON.parse(Buffer.from(payload, "base64url").toString());
  return claims.expiresAt > Date.now() ? actorFromCredential(claims) : GUEST;
}
