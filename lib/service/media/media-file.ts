// Safe in the browser.

export type MediaFile = { id: string; name: string; contentType: string };

/** Changes rather than the whole list, so that two editors lose none of each other's files. */
export type MediaDelta = { add: string[]; remove: string[] };

/** A file must be smaller than this. */
export const SIZE_LIMIT = 10_000_000;
export const TOO_LARGE = "Image size should be less than 10MB";

/** What each kind of upload takes. `accept` is written as for a file input. */
export const PURPOSES = {
  call: { accept: "image/*,video/mp4", wrongType: "Only photos and MP4 videos can be added" },
  banner: {
    accept: "image/png,image/jpeg,image/webp,image/gif,image/avif,image/apng,image/bmp",
    wrongType: "A banner must be an image that browsers show, such as a JPEG, PNG or WebP",
  },
  broadcast: {
    accept: "image/jpeg,image/png,video/mp4,application/pdf",
    wrongType: "Only JPEG, PNG, MP4 and PDF files can be sent",
  },
} as const;

export type Purpose = keyof typeof PURPOSES;

export function acceptsType(purpose: Purpose, contentType: string): boolean {
  return PURPOSES[purpose].accept
    .split(",")
    .some((type) => (type.endsWith("*") ? contentType.startsWith(type.slice(0, -1)) : contentType === type));
}

export function mediaPath(id: string): string {
  return `/media/${id}`;
}

/** A small square of a picture. A video, or a picture that cannot be decoded, comes whole. */
export function thumbnailPath(id: string): string {
  return `${mediaPath(id)}?size=thumbnail`;
}

export function isVideo({ contentType }: { contentType: string }): boolean {
  return contentType.startsWith("video/");
}
