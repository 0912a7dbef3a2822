import { createRouteHandler, createUploadthing, UploadThingError, UTFiles } from "uploadthing/server";
import { z } from "zod";
import { type Actor, SYSTEM } from "@/lib/platform/access/actor";
import { describeFailure } from "@/lib/platform/access/problem";
import { sdkConfig } from "@/lib/platform/uploaded-files/uploadthing";
import { purposeInput } from "@/lib/service/media/inputs";
import { allowDirectUpload, confirmDirectUpload } from "@/lib/service/media/uploads";

// The router keeps its inferred type: the browser's client derives its own from it.
function routerFor(actor: Actor) {
  // Its sizes are powers of two and its types are the browser's word, so the real checks are ours.
  const media = createUploadthing()({ blob: { maxFileSize: "16MB", contentDisposition: "attachment" } })
    .input(z.object({ purpose: purposeInput }))
    .middleware(async ({ input, files: [file] }) => {
      try {
        if (!file) throw new UploadThingError("Send one file");
        const id = await allowDirectUpload(actor, { ...input, name: file.name, size: file.size });
        // Only the id names the file there, since a file's name may name a customer.
        return { id, [UTFiles]: [{ ...file, name: id, customId: id }] };
      } catch (error) {
        const { kind, message } = describeFailure(error);
        const code = kind === "unauthenticated" || kind === "forbidden" ? "FORBIDDEN" : "BAD_REQUEST";
        throw new UploadThingError({ code, message });
      }
    })
    .onUploadComplete(async ({ metadata: { id }, file }) => {
      try {
        return { file: await confirmDirectUpload(SYSTEM, { id, location: file.ufsUrl }), error: null };
      } catch (error) {
        return { file: null, error: describeFailure(error).message };
      }
    });
  return { media };
}

export type UploadRouter = ReturnType<typeof routerFor>;

/** Answers both a browser that asks leave to upload and UploadThing's signed callback. */
export function answerUploadThing(actor: Actor, request: Request): Promise<Response> {
  return createRouteHandler({ router: routerFor(actor), config: sdkConfig() })(request);
}
