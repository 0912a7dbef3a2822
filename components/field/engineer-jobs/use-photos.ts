import { type Upload, useUploads } from "@/components/client/use-uploads";
import type { Job } from "@/lib/field/engineer-jobs/job";
import type { BackEnd } from "@/lib/platform/uploaded-files/storage";
import { SIZE_LIMIT } from "@/lib/service/media/media-file";
import type { Photo } from "./draft";
import { shrinkPhoto } from "./shrink-photo";
import type { Drafts } from "./use-drafts";

export type Photos = {
  add: (files: File[]) => void;
  remove: (photo: Photo) => void;
  uploadOf: (photo: Photo) => Upload | undefined;
  /** Uploads what is left. Resolves to every photo's id, or null if one could not go. */
  store: () => Promise<string[] | null>;
  /** For uploads that the server no longer has. */
  forgetUploads: () => void;
};

/** A photo is kept in the draft before it starts to upload. Its name ties the two together. */
export function usePhotos(job: Job, drafts: Drafts, backEnd: BackEnd): Photos {
  const current = (): Photo[] => drafts.of(job).photos;
  const change = (update: (photos: Photo[]) => Photo[]): Promise<void> =>
    drafts.change(job, (draft) => ({ ...draft, photos: update(draft.photos) }));

  async function prepare(picked: File): Promise<File> {
    if (current().some(({ file }) => file === picked)) return picked;
    const content = await shrinkPhoto(picked).catch(() => picked);
    const name = `photo-${Math.random().toString(36).slice(2, 10)}.${content.type.split("/")[1] ?? "jpeg"}`;
    // Copied, because a phone may take back the camera's own file.
    const file = new File([await content.arrayBuffer()], name, { type: content.type });
    if (file.size < SIZE_LIMIT) await change((photos) => [...photos, { file }]);
    return file;
  }

  const uploader = useUploads({
    backEnd,
    purpose: "call",
    prepare,
    onUploaded: ({ id, name }) =>
      change((photos) =>
        photos.map((photo) => (photo.file.name === name ? { ...photo, storedId: id } : photo)),
      ),
  });
  const uploadOf = (photo: Photo): Upload | undefined =>
    uploader.uploads.find(({ file }) => file.name === photo.file.name);

  return {
    uploadOf,
    add: uploader.add,
    remove(photo) {
      const upload = uploadOf(photo);
      if (upload) uploader.cancel(upload);
      change((photos) => photos.filter(({ file }) => file !== photo.file));
    },
    async store() {
      await uploader.settled();
      uploader.clear();
      await uploader.add(current().flatMap(({ file, storedId }) => (storedId ? [] : file)));
      await uploader.settled();
      const ids = current().flatMap(({ storedId }) => storedId ?? []);
      return ids.length === current().length ? ids : null;
    },
    forgetUploads: () => change((photos) => photos.map(({ file }) => ({ file }))),
  };
}
