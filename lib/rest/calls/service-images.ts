import { z } from "zod";
import type { Actor } from "@/lib/platform/access/actor";
import { isRefusal, Refusal } from "@/lib/platform/access/refusal";
import type { Call } from "@/lib/service/calls/call";
import { getCall } from "@/lib/service/calls/get-call";
import type { MediaDelta } from "@/lib/service/media/media-file";
import { sweep } from "@/lib/service/media/sweep";
import { discardUpload, uploadFile } from "@/lib/service/media/uploads";
import type { BodyLimits } from "../request";

export const WITH_FILES: BodyLimits = { json: 1_000_000, multipart: 101_000_000 };

const FIELD = "service_images";

const keptItem = z.union([
  z.string(),
  z.object({ public_id: z.string() }).transform((item) => item.public_id),
]);
const keptList = z.union([z.array(keptItem), keptItem.transform((id) => [id])]);

function keptIds(text: string): string[] {
  try {
    return keptList.parse(JSON.parse(text));
  } catch {
    throw Refusal.onField("invalid", FIELD, "Must be files, or JSON that lists the media to keep");
  }
}

async function store(actor: Actor, file: File): Promise<string> {
  try {
    return (await uploadFile(actor, { purpose: "call", name: file.name, content: file.stream() })).id;
  } catch (error) {
    if (isRefusal(error)) error.problem.fields = { [FIELD]: error.message };
    throw error;
  }
}

type Sent = { actor: Actor; request: Request; body: { service_images?: unknown }; ids?: { id?: number } };

/** Runs a save with a multipart body's files. Media is removed only when the body lists what to keep. */
export async function saveWithImages(
  { actor, request, body, ids }: Sent,
  save: (media: MediaDelta) => Promise<Call>,
): Promise<Call> {
  const isMultipart = /^multipart/i.test(request.headers.get("content-type") ?? "");
  const parts: unknown[] = isMultipart ? [body.service_images].flat() : [];
  const lists = parts.flatMap((part) => (typeof part === "string" && part !== "" ? [keptIds(part)] : []));
  const held = ids?.id && lists.length > 0 ? (await getCall(actor, { id: ids.id })).media : [];
  const remove = held.map(({ id }) => id).filter((id) => !lists.flat().includes(id));

  const add: string[] = [];
  try {
    for (const part of parts) {
      // A browser sends a nameless, empty file for a file input that was left alone.
      if (part instanceof File && (part.name || part.size)) add.push(await store(actor, part));
    }
    return await save({ add, remove });
  } catch (error) {
    await Promise.allSettled(add.map((id) => discardUpload(actor, { id })));
    throw error;
  } finally {
    if (add.length + remove.length > 0) await sweep();
  }
}
