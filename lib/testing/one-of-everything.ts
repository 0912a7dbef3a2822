import fs from "node:fs";
import { createBanner } from "@/lib/care/banners/banners";
import { createCall } from "@/lib/service/calls/create-call";
import { uploadFile } from "@/lib/service/media/uploads";
import { addNote } from "@/lib/service/notes/add-note";
import { createPart } from "@/lib/stock/catalogue/save-part";
import { askForPart } from "@/lib/stock/lines/ask";
import { recordMovement } from "@/lib/stock/store/record-movement";
import { anActor, callValues } from "./records";
import { aRequest } from "./requests";

export const PICTURE = new File([fs.readFileSync("public/icons/badge.png")], "badge.png");

/** Stores a record of each kind. Call it first in a file, so that each has the id 1. */
export async function oneOfEverything() {
  const actors = {
    admin: await anActor("admin"),
    teamLeader: await anActor("teamLeader"),
    engineer: await anActor("engineer"),
  };
  await createCall(actors.admin, { values: await callValues({ engineerId: 1, collected: "500" }) });
  await addNote(actors.admin, { callId: 1, body: "Ring first", to: actors.admin });
  await aRequest();
  const { id: partId } = await createPart(actors.admin, { code: "PCB", name: "Board", returnable: true });
  await recordMovement(actors.admin, { kind: "receive", partId, quantity: 10 });
  await askForPart(actors.admin, { callId: 1, partId, quantity: 2 });
  await recordMovement(actors.admin, { kind: "fit", partId, quantity: 1, callId: 1 });
  const image = await uploadFile(actors.admin, {
    purpose: "banner",
    name: "a.png",
    content: PICTURE.stream(),
  });
  await createBanner(actors.admin, { name: "Monsoon offer", imageId: image.id });
  return actors;
}
