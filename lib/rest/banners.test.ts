import fs from "node:fs";
import { sql } from "drizzle-orm";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { findBannerImage, listActiveBanners } from "@/lib/care/banners/banners";
import { GUEST } from "@/lib/platform/access/actor";
import { sweep } from "@/lib/service/media/sweep";
import { api } from "@/lib/testing/api";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, refusalOf } from "@/lib/testing/records";
import { scratchFolder } from "@/lib/testing/scratch-folder";

withDatabase();

const JPEG = Buffer.from("ffd8ffe000104a46494600010100000100010000ffd9", "hex");
const MP4 = Buffer.from("00000018667479706d703432000000006d70343269736f6d", "hex");

let admin;
let folder;
beforeEach(async () => {
  folder = scratchFolder();
  vi.stubEnv("DATA_DIR", folder);
  admin = await anActor("admin");
});
afterEach(() => vi.unstubAllEnvs());

function add(name, bytes = JPEG) {
  const form = new FormData();
  form.set("banner_name", name);
  if (bytes) form.set("banner_img", new File([bytes], "offer.jpg"));
  return api(admin, "POST customer-banner", form);
}

const listed = async (query) =>
  (await api(admin, `GET customer-banner?${query}`)).body.banners.map((each) => each.banner_name);

test("an image is public only while its banner is active, and leaves storage with it", async () => {
  const { status, body } = await add("Summer");
  expect(status).toBe(201);
  const route = `customer-banner/${body.banner._id}`;
  const image = { id: body.banner.banner_img.public_id };
  await (await testDb()).execute(sql`update stored_files set expires_at = expires_at - interval '2 days'`);
  await sweep();
  expect((await findBannerImage(GUEST, image)).size).toBe(JPEG.length);

  expect((await api(admin, `PUT ${route}`, { status: false })).body.banner.status).toBe(false);
  expect(await listActiveBanners(GUEST, {})).toEqual([]);
  expect((await refusalOf(findBannerImage(GUEST, image))).kind).toBe("notFound");
  expect((await findBannerImage(admin, image)).size).toBe(JPEG.length);

  expect((await api(admin, `DELETE ${route}`)).status).toBe(200);
  expect(fs.readdirSync(`${folder}/uploads`)).toEqual([]);
  expect((await api(admin, `DELETE ${route}`)).status).toBe(404);
});

test("the list pages by 20, and filters by name and by the business's day", async () => {
  for (let count = 0; count < 20; count++) await add(`Offer ${count}`);
  await add("10% off");
  await (await testDb()).execute(
    sql`update banners set created_at = '2026-03-09 19:00Z' where name = '10% off'`,
  );
  expect((await api(admin, "GET customer-banner")).body.totalPages).toBe(2);
  expect(await listed("page=2")).toEqual(["Offer 0"]);
  expect(await listed("name=%25%20OFF")).toEqual(["10% off"]);
  expect(await listed("start_date=2026-03-10&end_date=2026-03-10")).toEqual(["10% off"]);
  expect(await listed("start_date=2026-03-09&end_date=2026-03-09")).toEqual([]);
  expect((await api(admin, "GET customer-banner?start_date=soon")).body.error).toHaveProperty("start_date");
});

test("a banner needs a name and a real image under 10 MB", async () => {
  expect((await add(" ")).body.error).toHaveProperty("banner_name");
  for (const bytes of [null, MP4, Buffer.from("<svg/>")]) {
    expect(await add("Summer", bytes)).toMatchObject({
      status: 400,
      body: { error: { banner_img: expect.any(String) } },
    });
  }
  expect((await add("Summer", Buffer.alloc(10_000_000))).status).toBe(413);
  expect(await listed("")).toEqual([]);
});

test.each([
  "GET customer-banner",
  "POST customer-banner",
  "PUT customer-banner/1",
  "DELETE customer-banner/1",
])("%s is for admins alone", async (line) => {
  expect((await api(null, line)).status).toBe(401);
  expect((await api(await anActor("teamLeader"), line)).status).toBe(403);
});
