import type { Actor } from "@/lib/access/actor";
import { findBackup } from "@/lib/backups/list-backups";
import { backupName } from "@/lib/backups/names";
import { streamBackup } from "@/lib/backups/write-backup";
import { plainFailureResponse } from "@/lib/rest/errors";
import { streamResponse } from "@/lib/rest/stream";
import { callingActor } from "./session";

type Download = { name: string; size?: number; chunks: AsyncGenerator<Uint8Array> };

async function download(find: (actor: Actor) => Promise<Download>): Promise<Response> {
  try {
    const { name, size, chunks } = await find(await callingActor());
    return streamResponse(chunks, {
      "content-type": "application/gzip",
      "content-disposition": `attachment; filename="${name}"`,
      "cache-control": "no-store, no-transform",
      ...(size !== undefined && { "content-length": String(size) }),
    });
  } catch (error) {
    return plainFailureResponse(error);
  }
}

export function answerNewBackup(): Promise<Response> {
  return download(async (actor) => ({ name: backupName(), ...(await streamBackup(actor, {})) }));
}

export function answerKeptBackup(
  _: Request,
  route: { params: Promise<{ name: string }> },
): Promise<Response> {
  return download(async (actor) => findBackup(actor, await route.params));
}
