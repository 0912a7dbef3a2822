// Safe in the browser.

export type Banner = { id: number; name: string; imageId: string; active: boolean; createdAt: string };

export const BANNERS_PER_PAGE = 20;
export const FILL_ALL_FIELDS = "Please fill all the fields";

export function bannerImagePath({ imageId }: Pick<Banner, "imageId">): string {
  return `/banners/${imageId}`;
}
