import { createHash } from "node:crypto";
import type { HeaderMedia, Provider } from "@/lib/messaging/whatsapp/provider";
import { HEADER_MEDIA, type Template } from "@/lib/messaging/whatsapp/template";
import type { Actor } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import { findFile } from "@/lib/service/calls/find-file";
import type { Draft } from "./inputs";

export type Header = {
  /** A hash of the file's bytes or of the link, since each upload of one picture gets a new id. Empty without media. */
  digest: string;
  /** Hands the file to the provider. */
  publish: () => Promise<HeaderMedia | null>;
};

const digestOf = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("hex");

export async function readHeader(
  actor: Actor,
  { uploadMedia }: Provider,
  { headerMedia }: Template,
  { fileId, mediaLink }: Draft,
): Promise<Header> {
  if (!headerMedia || !uploadMedia) {
    const link = headerMedia && mediaLink;
    return {
      digest: link ? digestOf(link) : "",
      publish: async () => (link ? { reference: link, name: "" } : null),
    };
  }
  const { name, contentType, size, read } = await findFile(actor, { id: fileId ?? "" });
  const { types, maxBytes, wanted } = HEADER_MEDIA[headerMedia.kind];
  if (!types.includes(contentType) || size > maxBytes) {
    throw Refusal.onField("invalid", "fileId", `This header takes ${wanted}`);
  }
  const bytes = new Uint8Array(await new Response(await read()).arrayBuffer());
  return {
    digest: digestOf(bytes),
    publish: async () => ({
      reference: await uploadMedia(new File([bytes], name, { type: contentType })),
      name,
    }),
  };
}
