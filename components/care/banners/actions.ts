"use server";

import type { Banner } from "@/lib/care/banners/banner";
import { createBanner, deleteBanner, setBannerActive } from "@/lib/care/banners/banners";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function createBannerAction(
  input: Parameters<typeof createBanner>[1],
  key: string,
): Promise<Outcome<Banner>> {
  return performOnce(createBanner, input, key);
}

export async function setBannerActiveAction(id: number, active: boolean): Promise<Outcome<Banner>> {
  return perform(setBannerActive, { id, active });
}

export async function deleteBannerAction(id: number): Promise<Outcome<void>> {
  return perform(deleteBanner, { id });
}
