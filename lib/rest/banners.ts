import { z } from "zod";
import { BANNERS_PER_PAGE, type Banner, bannerImagePath, FILL_ALL_FIELDS } from "@/lib/care/banners/banner";
import {
  bannerNameInput,
  createBanner,
  deleteBanner,
  listBanners,
  setBannerActive,
} from "@/lib/care/banners/banners";
import { isRefusal } from "@/lib/platform/access/refusal";
import { uploadFile } from "@/lib/service/media/uploads";
import { endpoint } from "./endpoint";
import { originOf } from "./request";
import { messageReply, parameter } from "./wire";

const bannerReply = z
  .object({
    _id: z.string(),
    bannerId: z.string(),
    banner_name: z.string(),
    banner_img: z.object({ public_id: z.string(), secure_url: z.string() }),
    status: z.boolean(),
    createdAt: z.string(),
  })
  .meta({ id: "Banner" });

const savedReply = messageReply.extend({ banner: bannerReply });

function wireBanner(banner: Banner, request: Request): z.output<typeof bannerReply> {
  return {
    _id: String(banner.id),
    bannerId: String(banner.id),
    banner_name: banner.name,
    banner_img: { public_id: banner.imageId, secure_url: originOf(request) + bannerImagePath(banner) },
    status: banner.active,
    createdAt: banner.createdAt,
  };
}

function blameImage(error: unknown): never {
  if (isRefusal(error)) error.problem.fields = { banner_img: error.message };
  throw error;
}

export const BANNER_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "customer-banner",
    summary: "List the banners, newest first",
    roles: listBanners.roles,
    query: z.object({ page: parameter, name: parameter, start_date: parameter, end_date: parameter }),
    fieldNames: { from: "start_date", to: "end_date" },
    reply: z.object({ banners: z.array(bannerReply), totalPages: z.int() }),
    async handle({ actor, request, query: { start_date: from, end_date: to, ...query } }) {
      const { banners, total } = await listBanners(actor, { ...query, from, to });
      return {
        banners: banners.map((banner) => wireBanner(banner, request)),
        totalPages: Math.ceil(total / BANNERS_PER_PAGE),
      };
    },
  }),
  endpoint({
    method: "POST",
    path: "customer-banner",
    summary: "Add a banner",
    roles: createBanner.roles,
    accepts: { multipart: 11_000_000 },
    body: z.object({ banner_name: bannerNameInput, banner_img: z.file(FILL_ALL_FIELDS) }),
    status: 201,
    reply: savedReply,
    async handle({ actor, request, body: { banner_name: name, banner_img: file } }) {
      const upload = { purpose: "banner", name: file.name, content: file.stream() } as const;
      const image = await uploadFile(actor, upload).catch(blameImage);
      const banner = await createBanner(actor, { name, imageId: image.id });
      return { message: "Banner created successfully", banner: wireBanner(banner, request) };
    },
  }),
  endpoint({
    method: "PUT",
    path: "customer-banner/{id}",
    summary: "Activate or deactivate a banner",
    roles: setBannerActive.roles,
    body: z.object({ status: z.boolean("Must be true or false") }),
    reply: savedReply,
    async handle({ actor, request, ids, body }) {
      const banner = await setBannerActive(actor, { ...ids, active: body.status });
      return { message: "Banner updated successfully", banner: wireBanner(banner, request) };
    },
  }),
  endpoint({
    method: "DELETE",
    path: "customer-banner/{id}",
    summary: "Delete a banner and its image",
    roles: deleteBanner.roles,
    reply: messageReply,
    async handle({ actor, ids }) {
      await deleteBanner(actor, ids);
      return { message: "Banner deleted successfully" };
    },
  }),
];
