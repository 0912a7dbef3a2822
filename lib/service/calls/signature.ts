import { desc, eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { signatures } from "@/db/schema/phones";

export type CallSignature = { strokes: string; signedAt: string; engineerName: string };

/** The latest by when it was signed, since a phone with no signal can deliver an older one afterwards. */
export async function readSignature(db: Db, callId: number): Promise<CallSignature | null> {
  const [row] = await db
    .select()
    .from(signatures)
    .where(eq(signatures.callId, callId))
    .orderBy(desc(signatures.signedAt), desc(signatures.id))
    .limit(1);
  if (!row) return null;
  return { strokes: row.strokes, signedAt: row.signedAt.toISOString(), engineerName: row.engineerName };
}
