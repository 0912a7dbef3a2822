import fs from "node:fs";
import { sql } from "drizzle-orm";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { UploadThingStandIn } from "@/e2e/support/uploadthing";
import { fileResponse } from "@/lib/rest/file-response";
import { deleteCall, eraseCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { findFile } from "@/lib/service/calls/find-file";
import { getCall, viewCall } from "@/lib/service/calls/get-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { api } from "@/lib/testing/api";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { sweep } from "./sweep";
import { discardUpload, uploadFile } from "./uploads";

withDatabase();

const JPEG = Buffer.from("ffd8ffe000104a46494600010100000100010000ffd9", "hex");
const upload = (actor, name = "a.jpg", bytes = JPEG) =>
  uploadFile(actor, { purpose: "call", name, content: new Blob([bytes]).stream() });
const callWith = async (actor, files, values) =>
  createCall(actor, { values: await callValues(values), media: { add: files.map(({ id }) => id) } });

let admin;
let folder;
const onDisk = () => (fs.existsSync(`${folder}/uploads`) ? fs.readdirSync(`${folder}/uploads`).length : 0);

async function switchToUploadThing() {
  const standIn = await new UploadThingStandIn().start();
  onTestFinished(() => standIn.stop());
  for (const [name, value] of Object.entries(standIn.env)) vi.stubEnv(name, value);
  return standIn;
}

beforeEach(async () => {
  folder = scratchFolder();
  vi.stubEnv("DATA_DIR", folder);
  vi.stubEnv("UPLOADTHING_TOKEN", "");
  admin = await anActor("admin");
});
afterEach(() => vi.unstubAllEnvs());

describe.each(["disk", "uploadthing"])("on %s", (backEnd) => {
  let stored;
  beforeEach(async () => {
    const standIn = backEnd === "disk" ? null : await switchToUploadThing();
    stored = () => standIn?.files.size ?? onDisk();
  });

  test("size and content decide what is stored, not the name", async () => {
    const padded = (size) => Buffer.concat([JPEG], size);
    expect((await upload(admin, "a.html", padded(9_999_999))).contentType).toBe("image/jpeg");
    expect((await refusalOf(upload(admin, "a.jpg", padded(10_000_000)))).kind).toBe("tooLarge");
    for (const text of ["", "<html></html>", '<?xml version="1.0"?><svg/>', "<svg/>", "%PDF-1.7"]) {
      expect((await refusalOf(upload(admin, "a.jpg", Buffer.from(text)))).kind).toBe("invalid");
    }
    expect(stored()).toBe(1);
  });

  test("a file is served whole or by range, sandboxed", async () => {
    const file = await findFile(admin, await upload(admin, 'बिल "1"\r\n.jpg'));
    const get = (headers) => fileResponse(file, new Request("http://localhost", { headers }));
    const ranges = {
      "bytes=2-5": JPEG.subarray(2, 6),
      "bytes=-2": JPEG.subarray(-2),
      "bytes=9-": JPEG.subarray(9),
    };
    for (const [range, bytes] of Object.entries({ ...ranges, nonsense: JPEG })) {
      const response = await get({ range });
      expect(response.status).toBe(range in ranges ? 206 : 200);
      expect(response.headers.get("content-security-policy")).toContain("sandbox");
      expect(Buffer.from(await response.arrayBuffer())).toEqual(bytes);
    }
    expect((await get({ range: "bytes=99-" })).status).toBe(416);
    expect((await get({ "if-none-match": `"${file.id}"` })).status).toBe(304);
  });

  test("discarded, abandoned and erased files leave storage, and no others", async () => {
    const call = await callWith(admin, [await upload(admin)]);
    await discardUpload(admin, await upload(admin));
    await upload(admin);
    await deleteCall(admin, call);
    await sweep();
    expect(stored()).toBe(2);
    await (await testDb()).execute(sql`update stored_files set expires_at = expires_at - interval '1 day'`);
    await sweep();
    expect(stored()).toBe(1);
    await eraseCall(admin, call);
    await sweep();
    expect(stored()).toBe(0);
  });
});

test("a storage failure holds up only its own files, until the next sweep", async () => {
  await discardUpload(admin, await upload(admin));
  const standIn = await switchToUploadThing();
  await discardUpload(admin, await upload(admin));
  standIn.down = true;
  expect((await refusalOf(upload(admin))).kind).toBe("unavailable");
  await sweep();
  expect([onDisk(), standIn.files.size]).toEqual([0, 1]);
  standIn.down = false;
  await sweep();
  expect(standIn.files.size).toBe(0);
});

test("an upload is its uploader's, then belongs to whoever may see the call", async () => {
  const [leader, engineer, other] = [
    await anActor("teamLeader"),
    await anActor("engineer"),
    await anActor("engineer"),
  ];
  const file = await upload(admin);
  const readers = async () =>
    (await Promise.allSettled([admin, leader, engineer, other].map((actor) => findFile(actor, file)))).map(
      ({ status }) => status === "fulfilled",
    );
  expect(await readers()).toEqual([true, false, false, false]);
  await discardUpload(leader, file);
  expect((await refusalOf(callWith(leader, [file], { callNumber: "M-1" }))).kind).toBe("conflict");

  const call = await callWith(admin, [file], { callNumber: "M-1", engineerId: engineer.id });
  expect(await readers()).toEqual([true, true, true, false]);
  await deleteCall(admin, call);
  expect(await readers()).toEqual([true, false, false, false]);
});

test("two editors' changes both land, each in the history, and a refused save changes nothing", async () => {
  const leader = await anActor("teamLeader");
  const [old, mine, theirs] = [
    await upload(admin, "old"),
    await upload(admin, "mine"),
    await upload(leader, "theirs"),
  ];
  const { id } = await callWith(admin, [old]);
  await updateCall(leader, { id, changes: { remarks: "Seen" }, media: { add: [theirs.id] } });
  const media = { add: [mine.id], remove: [old.id] };
  await refusalOf(updateCall(admin, { id, changes: { remarks: "Mine" }, loaded: { remarks: null }, media }));
  expect((await getCall(admin, { id })).media).toEqual([old, theirs]);

  await updateCall(admin, { id, changes: {}, media });
  await updateCall(admin, { id, changes: {}, media });
  const { call, history } = await viewCall(leader, { id });
  expect(call).toMatchObject({ version: 3, media: [mine, theirs] });
  expect(history.flatMap((entry) => entry.media ?? [])).toEqual([
    { added: "mine", removed: "old" },
    { added: "theirs", removed: null },
  ]);
});

test("the API takes service_images as files and as a list of those to keep", async () => {
  await Promise.all([masterId("brand", "Voltas"), masterId("product", "Split AC")]);
  const image = new File([JPEG], "a.jpg");
  function form(parts, fields = {}) {
    const body = new FormData();
    for (const [name, value] of Object.entries(fields)) body.append(name, value);
    for (const part of parts) body.append("service_images", part);
    return body;
  }
  const created = await api(
    admin,
    "POST calldetails/create",
    form([image, image], {
      callNumber: "M-1",
      callDate: "2026-03-01",
      customerName: "Asha",
      contactNumber: "9000000001",
      brandName: "Voltas",
      productsName: "Split AC",
      warrantyTerms: "AMC",
      serviceType: "Demo",
      jobStatus: "Open",
      engineer: "",
      visitdate: "",
      allowRepeat: "true",
    }),
  );
  const {
    calldetailsId,
    service_images: [first],
  } = created.body.data;
  expect(first).toMatchObject({
    secure_url: `http://localhost/media/${first.public_id}`,
    content_type: "image/jpeg",
  });
  const update = (body) => api(admin, `PUT calldetails/update/${calldetailsId}`, body);

  expect((await update(form([image]))).body.data.service_images).toHaveLength(3);
  expect((await update({ service_images: [] })).body.data.service_images).toHaveLength(3);
  for (const wrong of [new File(["<svg/>"], "b.jpg"), "{broken"]) {
    const { status, body } = await update(form([image, wrong]));
    expect([status, Object.keys(body.error), onDisk()]).toEqual([400, ["service_images"], 3]);
  }
  const kept = (await update(form([JSON.stringify([first]), image]))).body.data.service_images;
  expect([kept[0], kept.length, onDisk()]).toEqual([first, 2, 2]);
  for (const route of ["get", "export"]) {
    expect((await api(admin, `GET calldetails/${route}`)).body.data[0].service_images).toEqual(kept);
  }
});
