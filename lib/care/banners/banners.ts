import { and, desc, eq, gte, ilike, lte, sql } from "drizzle-orm";
import { z } from "zod";
import { storedFiles } from "@/db/schema/media";
import { banners } from "@/db/schema/public-pages";
import { ADMIN, EVERYONE } from "@/lib/platform/access/actor";
import { byId, dayInput, lookupKeyInput, orEmpty, pageInput, textInput } from "@/lib/platform/access/inputs";
import { command, procedure, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { settings } from "@/lib/platform/settings/settings";
import { type ReadableFile, readableFile } from "@/lib/service/calls/find-file";
import { fileIdInput } from "@/lib/service/media/inputs";
import { waitingUploadOf } from "@/lib/service/media/ownership";
import { sweep } from "@/lib/service/media/sweep";
import { escapeLike } from "@/lib/values/like";
import { BANNERS_PER_PAGE, type Banner } from "./banner";

export type BannerPage = { banners: Banner[]; page: number; pageSize: number; total: number };

export const bannerNameInput = textInput(200);

function found(row: typeof banners.$inferSelect | undefined): Banner {
  if (!row) throw new Refusal("notFound", "Banner not found. It may have been deleted.");
  return { ...row, createdAt: row.createdAt.toISOString() };
}

export const listBanners = query({
  roles: ADMIN,
  input: z.object({
    page: pageInput,
    name: orEmpty(bannerNameInput).optional(),
    from: orEmpty(dayInput).optional(),
    to: orEmpty(dayInput).optional(),
  }),
  async run({ db, input: { page, name, from, to } }): Promise<BannerPage> {
    const createdOn = sql`(${banners.createdAt} at time zone ${settings().TIME_ZONE})::date`;
    const matches = and(
      name ? ilike(banners.name, `%${escapeLike(name)}%`) : undefined,
      from ? gte(createdOn, from) : undefined,
      to ? lte(createdOn, to) : undefined,
    );
    const rows = await db
      .select()
      .from(banners)
      .where(matches)
      .orderBy(desc(banners.id))
      .limit(BANNERS_PER_PAGE)
      .offset((page - 1) * BANNERS_PER_PAGE);
    return {
      banners: rows.map(found),
      page,
      pageSize: BANNERS_PER_PAGE,
      total: await db.$count(banners, matches),
    };
  },
});

export const listActiveBanners = query({
  roles: EVERYONE,
  input: z.object({}),
  async run({ db }): Promise<Banner[]> {
    const rows = await db.select().from(banners).where(eq(banners.active, true)).orderBy(desc(banners.id));
    return rows.map(found);
  },
});

/** Anyone may see the image of an active banner, and only an admin that of another. */
export const findBannerImage = query({
  roles: EVERYONE,
  input: z.object({ id: lookupKeyInput }),
  async run({ db, actor, input: { id } }): Promise<ReadableFile> {
    if (!fileIdInput.safeParse(id).success) return readableFile(undefined);
    const [row] = await db
      .select({ file: storedFiles })
      .from(banners)
      .innerJoin(storedFiles, eq(storedFiles.id, banners.imageId))
      .where(and(eq(banners.imageId, id), actor.role === "admin" ? undefined : eq(banners.active, true)));
    return readableFile(row?.file);
  },
});

export const createBanner = command({
  roles: ADMIN,
  keyedAs: "createBanner",
  input: z.object({ name: bannerNameInput, imageId: fileIdInput }),
  async run({ db, actor, input }): Promise<Banner> {
    const [kept] = await db
      .update(storedFiles)
      .set({ expiresAt: null })
      .where(
        and(eq(storedFiles.id, input.imageId), eq(storedFiles.purpose, "banner"), waitingUploadOf(actor)),
      )
      .returning({ id: storedFiles.id });
    if (!kept) throw new Refusal("conflict", "The uploaded image is no longer available. Choose it again.");
    const [row] = await db.insert(banners).values(input).returning();
    return found(row);
  },
});

export const setBannerActive = command({
  roles: ADMIN,
  input: byId.extend({ active: z.boolean() }),
  async run({ db, input: { id, active } }): Promise<Banner> {
    const [row] = await db.update(banners).set({ active }).where(eq(banners.id, id)).returning();
    return found(row);
  },
});

export const deleteBanner = procedure({
  roles: ADMIN,
  input: byId,
  async run({ db, input: { id } }): Promise<void> {
    await db.transaction(async (tx) => {
      const [row] = await tx.delete(banners).where(eq(banners.id, id)).returning();
      const { imageId } = found(row);
      await tx.update(storedFiles).set({ expiresAt: sql`now()` }).where(eq(storedFiles.id, imageId));
    });
    await sweep();
  },
});
