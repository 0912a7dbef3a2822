import type { storedFiles } from "@/db/schema/media";
import { settings } from "@/lib/platform/settings/settings";
import { diskStorage } from "./disk";
import { uploadThingStorage } from "./uploadthing";

export type BackEnd = (typeof storedFiles.backEnd.enumValues)[number];

/** Both ends are included. */
export type ByteRange = { start: number; end: number };

export type Storage = {
  /** Returns the location to read the file from. */
  write: (id: string, bytes: Uint8Array<ArrayBuffer>, contentType: string) => Promise<string>;
  read: (location: string, range?: ByteRange) => Promise<ReadableStream<Uint8Array>>;
  /** By id, since an unfinished upload has no location. A file that is already gone is no failure. */
  remove: (ids: string[]) => Promise<void>;
};

export const STORAGES: Record<BackEnd, Storage> = { disk: diskStorage, uploadthing: uploadThingStorage };

/** Where new files go. Older ones stay where they were put. */
export function currentBackEnd(): BackEnd {
  return settings().UPLOADTHING_TOKEN ? "uploadthing" : "disk";
}
