import type { Actor } from "@/lib/platform/access/actor";
import { findBackup } from "@/lib/platform/backups/list-backups";
import { backupName } from "@/lib/platform/backups/names";
import { streamBackup } from "@/lib/platform/backups/write-backup";
import { streamResponse } from "@/lib/rest/stream";
import { downloadFailure } from "./download-failure";
import { callingActor } from "./session";

type Chunks = AsyncGenerator<Uint8Array>;
type Download = { name: string; chunks: Chunks };

/** Waits for the first bytes, so that a backup that cannot begin is explained, and is not a broken download. */
async function begun(chunks: Chunks, clientLeft: AbortSignal): Promise<Chunks> {
  const stop = (): Promise<unknown> => chunks.return(undefined);
  if (clientLeft.aborted) await stop();
  clientLeft.addEventListener("abort", stop);
  const first = await chunks.next();
  async function* all(): Chunks {
    if (!first.done) yield first.value;
    yield* chunks;
  }
  return all();
}

async function download(request: Request, find: (actor: Actor) => Promise<Download>): Promise<Response> {
  try {
    const { name, chunks } = await find(await callingActor());
    // Nothing reads the body of a HEAD.
    return streamResponse(request.method === "HEAD" ? chunks : await begun(chunks, request.signal), {
      "content-type": "application/gzip",
      "content-disposition": `attachment; filename="${name}"`,
      "cache-control": "no-store, no-transform",
    });
  } catch (error) {
    return downloadFailure(request, error, "/admin/backups");
  }
}

export function answerNewBackup(request: Request): Promise<Response> {
  return download(request, async (actor) => ({ name: backupName(), ...(await streamBackup(actor, {})) }));
}

export function answerKeptBackup(
  request: Request,
  route: { params: Promise<{ name: string }> },
): Promise<Response> {
  return download(request, async (actor) => findBackup(actor, await route.params));
}
