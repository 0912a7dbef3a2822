import { after } from "next/server";
import { describeFailure } from "@/lib/platform/access/problem";
import { Refusal } from "@/lib/platform/access/refusal";
import { currentBackEnd } from "@/lib/platform/uploaded-files/storage";
import { problemResponse } from "@/lib/rest/errors";
import { parseJson, readBounded } from "@/lib/rest/request";
import { sweep } from "@/lib/service/media/sweep";
import { callingActor } from "./session";

/** Only a file's description comes here. */
const MOST_BYTES = 64_000;

/** The SDK reads a body of any size, and answers a malformed one with a 500. The bytes are signed, so they stay. */
async function checked(request: Request): Promise<Request> {
  const body = await readBounded(request, MOST_BYTES);
  await parseJson(body);
  return new Request(request.url, { method: "POST", headers: request.headers, body });
}

export async function answerDirectUpload(request: Request): Promise<Response> {
  try {
    const actor = await callingActor();
    if (currentBackEnd() !== "uploadthing" || new URL(request.url).searchParams.get("slug") !== "media") {
      throw new Refusal("notFound", "UploadThing is not in use. Reload the page.");
    }
    after(sweep);
    const { answerUploadThing } = await import("./uploadthing-router");
    return await answerUploadThing(actor, await checked(request));
  } catch (error) {
    // UploadThing's client shows `message`.
    return problemResponse(describeFailure(error), { refusalBody: ({ message }) => ({ message }) });
  }
}
