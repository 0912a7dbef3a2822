import { after } from "next/server";
import { findBannerImage } from "@/lib/care/banners/banners";
import { admitVisitor } from "@/lib/directory/accounts/visitors";
import { type Actor, SYSTEM } from "@/lib/platform/access/actor";
import { clientAddress } from "@/lib/rest/client-address";
import { fileResponse } from "@/lib/rest/file-response";
import { bearerActor } from "@/lib/rest/router";
import { thumbnailResponse } from "@/lib/rest/thumbnail-response";
import { findFile } from "@/lib/service/calls/find-file";
import type { Purpose } from "@/lib/service/media/media-file";
import { sweep } from "@/lib/service/media/sweep";
import { discardUpload, uploadFile } from "@/lib/service/media/uploads";
import { downloadFailure } from "./download-failure";
import { callingActor, currentActor } from "./session";

type FileRoute = { params: Promise<{ id: string }> };

async function answer(
  request: Request,
  work: (actor: Actor) => Promise<Response>,
  cookieActor = callingActor,
): Promise<Response> {
  try {
    return await work(await (request.headers.has("authorization") ? bearerActor(request) : cookieActor()));
  } catch (error) {
    return downloadFailure(request, error);
  }
}

/** The body is the file. It is a PUT because a form on another site cannot send one. */
export function answerUpload(request: Request): Promise<Response> {
  after(sweep);
  const { searchParams } = new URL(request.url);
  const purpose = searchParams.get("purpose") as Purpose;
  const name = searchParams.get("name") ?? "";
  return answer(request, async (actor) =>
    Response.json(await uploadFile(actor, { purpose, name, content: request.body }), { status: 201 }),
  );
}

export function answerFile(request: Request, { params }: FileRoute): Promise<Response> {
  const respond =
    new URL(request.url).searchParams.get("size") === "thumbnail" ? thumbnailResponse : fileResponse;
  return answer(request, async (actor) => respond(await findFile(actor, await params), request));
}

/** Another site may show a banner, as a guest. */
export function answerBannerImage(request: Request, { params }: FileRoute): Promise<Response> {
  return answer(
    request,
    async (actor) => {
      await admitVisitor(SYSTEM, { address: clientAddress(request.headers), to: "read", byLink: false });
      return fileResponse(await findBannerImage(actor, await params), request);
    },
    currentActor,
  );
}

export function answerDiscard(request: Request, { params }: FileRoute): Promise<Response> {
  after(sweep);
  return answer(request, async (actor) => {
    await discardUpload(actor, await params);
    return new Response(null, { status: 204 });
  });
}
