import fs from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { button, expectSaved, field, submitCall, typeNewCall } from "./support/call-form";
import { seed } from "./support/seed";
import type { Server } from "./support/server";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";
import { UploadThingStandIn } from "./support/uploadthing";

const EDIT = "/admin/calldetails/edit-calldetails/1";
const PHOTO = fs.readFileSync("docs/call-list.png");
const photo = (name: string, buffer = PHOTO) => ({ name, mimeType: "image/png", buffer });
const DISGUISED = photo("page.png", Buffer.from("<!doctype html><h1>Not a photo</h1>"));

const pick = (page: Page, ...files: ReturnType<typeof photo>[]) =>
  field(page, "Add files to Service Images").setInputFiles(files);
const onDisk = (server: Server) => fs.readdirSync(path.join(server.dataDir, "uploads")).length;
const mediaOf = async (server: Server) =>
  (await server.api("GET", "calldetails/get/1")).body.data.service_images;

async function recordVideo(page: Page) {
  const bytes = await page.evaluate(async () => {
    const canvas = document.createElement("canvas");
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/mp4" });
    const recorded = new Promise<Blob>((resolve) => {
      recorder.ondataavailable = ({ data }) => resolve(data);
    });
    recorder.start();
    for (let frame = 0; frame < 40; frame++) {
      canvas.getContext("2d")?.fillRect(frame * 5, 50, 4, 50);
      await new Promise(requestAnimationFrame);
    }
    recorder.stop();
    return [...new Uint8Array(await (await recorded).arrayBuffer())];
  });
  return { name: "noise.mp4", mimeType: "video/mp4", buffer: Buffer.from(bytes) };
}

test.describe.configure({ mode: "serial" });
withServer();
test.beforeAll(({ server }) =>
  seed(
    server,
    "insert into brands (name) values ('Voltas'); insert into products (name) values ('Split AC')",
  ),
);
test.beforeEach(({ page }) => signIn(page));

test("files are uploaded, retried, saved, viewed and removed", async ({ page, server, request }) => {
  await typeNewCall(page, { "Call Number": "M-1" });
  await pick(page, photo("huge.png", Buffer.alloc(10_000_000)));
  await expect(page.getByText("Image size should be less than 10MB")).toBeVisible();

  await pick(page, photo("पंखा.png"), await recordVideo(page));
  await expect(page.getByRole("button", { name: /^View / })).toHaveCount(2);
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expect(button(page, "View पंखा.png")).toBeVisible();

  await pick(page, DISGUISED);
  await expect(page.getByText("Only photos and MP4 videos can be added")).toBeVisible();
  await page.route("**/media?*", (route) => route.abort(), { times: 1 });
  await pick(page, photo("bill.png"));
  await expect(page.getByText("Upload failed. Check your connection.")).toBeVisible();
  await button(page, "Submit").click();
  await expect(page.getByText("A file did not upload")).toBeVisible();
  await expect(button(page, "Retry bill.png")).toBeInViewport();
  await expect(button(page, "View पंखा.png").locator("img")).toHaveJSProperty("naturalWidth", 240);
  await expectAccessible(page);
  await button(page, "Remove page.png").click();

  // Submit waits for a file that is still on its way.
  await page.route("**/media?*", async (route) => {
    await expect(button(page, "Uploading...")).toBeDisabled();
    await route.continue();
  });
  await button(page, "Retry bill.png").click();
  await expect(page.getByRole("progressbar", { name: "Uploading bill.png" })).toBeVisible();
  await button(page, "Submit").click();
  await expectSaved(page);

  await page
    .getByRole("button", { name: /^View\b/ })
    .first()
    .click();
  await expect(button(page, "View bill.png")).toBeVisible();
  await button(page, "View bill.png").click();
  await expect(page.getByRole("img", { name: "bill.png" })).not.toHaveJSProperty("naturalWidth", 0);
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByText("2 of 3")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "View bill.png")).toBeFocused();
  await page.setViewportSize(PHONE);
  await button(page, "View noise.mp4").click();
  await expect(page.locator("video[controls]")).toHaveJSProperty("videoWidth", 300);

  const { secure_url: url } = (await mediaOf(server))[2];
  expect((await request.get(url)).status()).toBe(401);
  const headers = { authorization: `Bearer ${await server.token()}` };
  expect((await (await request.get(url, { headers })).body()).equals(PHOTO)).toBe(true);
  const tooLarge = await request.put("/media?purpose=call", { headers, data: Buffer.alloc(10_000_000) });
  expect(tooLarge.status()).toBe(413);

  await page.goto(EDIT);
  await button(page, "Remove bill.png").click();
  await submitCall(page);
  await expect.poll(() => onDisk(server)).toBe(2);
  expect((await request.get(url, { headers })).status()).toBe(404);
});

test("with UploadThing, files go straight there and older ones stay readable", async ({ page, server }) => {
  const storage = await new UploadThingStandIn().start();
  try {
    await server.restart({ env: storage.env });
    await page.goto(EDIT);
    await expect(field(page, "Add files to Service Images")).toBeEnabled();
    const direct = page.waitForRequest(
      (sent) => sent.method() === "PUT" && sent.url().startsWith(storage.url),
    );
    await pick(page, photo("coil.png"), DISGUISED);
    await direct;
    await expect(page.getByText("Only photos and MP4 videos can be added")).toBeVisible();
    await expect.poll(() => storage.files.size).toBe(1);
    await button(page, "Remove page.png").click();
    await submitCall(page);

    const media = await mediaOf(server);
    expect([media.length, onDisk(server)]).toEqual([3, 2]);
    for (const { secure_url } of media) {
      const part = await page.request.get(secure_url, { headers: { range: "bytes=1-3" } });
      expect([part.status(), (await part.body()).length]).toEqual([206, 3]);
    }

    const ask = (size: number) => ({
      files: [{ name: "a.png", type: "image/png", size }],
      input: { purpose: "call" },
    });
    const leave = "uploadthing?actionType=upload&slug=media";
    expect((await server.api("POST", leave, { body: ask(5), token: null })).status).toBe(403);
    const tooLarge = await page.request.post(`/api/${leave}`, { data: ask(10_000_000) });
    expect(await tooLarge.json()).toEqual({ message: "Image size should be less than 10MB" });
    const unsigned = { body: {}, token: null, headers: { "uploadthing-hook": "callback" } };
    expect((await server.api("POST", "uploadthing?slug=media", unsigned)).body.message).toBe(
      "Invalid signature",
    );

    await page.goto(EDIT);
    await button(page, "Remove coil.png").click();
    await submitCall(page);
    await expect.poll(() => storage.files.size).toBe(0);
    await page
      .getByRole("button", { name: /^View\b/ })
      .first()
      .click();
    await expect(page.getByText("Service Images: added coil.png")).toBeVisible();
    await expect(page.getByText("Service Images: removed coil.png")).toBeVisible();
  } finally {
    storage.stop();
  }
});
