import { after } from "next/server";
import { currentBackEnd } from "@/lib/media/storage/storage";
import { sweep } from "@/lib/media/sweep";
import { currentActor } from "@/lib/web/session";

export async function POST(request: Request): Promise<Response> {
  if (currentBackEnd() !== "uploadthing") {
    return Response.json({ message: "UploadThing is not in use. Reload the page." }, { status: 404 });
  }
  after(sweep);
  const { answerUploadThing } = await import("@/lib/web/uploadthing-router");
  return answerUploadThing(await currentActor(), request);
}
