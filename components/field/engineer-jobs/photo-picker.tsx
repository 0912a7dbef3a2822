import { Camera, Images, X } from "lucide-react";
import { type ChangeEvent, type ReactElement, useEffect, useState } from "react";
import { type MediaFile, mediaPath } from "@/lib/service/media/media-file";
import type { Photo } from "./draft";
import { PLAIN_BUTTON } from "./styles";
import type { Photos } from "./use-photos";

const PICKER = `${PLAIN_BUTTON} relative flex-1 outline-ring has-focus-visible:outline-2`;

type Props = { saved: MediaFile[]; unsent: Photo[]; photos: Photos };

export function PhotoPicker({ saved, unsent, photos }: Props): ReactElement {
  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    photos.add([...(target.files ?? [])]);
    target.value = "";
  }
  return (
    <div className="flex flex-col gap-2">
      <h3 className="font-semibold">Photos</h3>
      {/* Links, so that a weak signal is not spent on pictures that nobody asked for. */}
      {saved.map(({ id, name }) => (
        <a key={id} href={mediaPath(id)} target="_blank" rel="noreferrer" className="link truncate py-2.5">
          {name}
        </a>
      ))}
      {unsent.length > 0 && (
        <ul className="grid grid-cols-3 gap-2">
          {unsent.map((photo, index) => (
            <UnsentPhoto key={photo.file.name} photo={photo} label={`photo ${index + 1}`} photos={photos} />
          ))}
        </ul>
      )}
      <div className="flex gap-2">
        <label className={PICKER}>
          <Camera /> Take photo
          <input type="file" accept="image/*" capture="environment" className="sr-only" onChange={pick} />
        </label>
        <label className={PICKER}>
          <Images /> Gallery
          <input type="file" accept="image/*" multiple className="sr-only" onChange={pick} />
        </label>
      </div>
    </div>
  );
}

function UnsentPhoto({
  photo,
  label,
  photos,
}: {
  photo: Photo;
  label: string;
  photos: Photos;
}): ReactElement {
  const [preview, setPreview] = useState<string>();
  useEffect(() => {
    const url = URL.createObjectURL(photo.file);
    setPreview(url);
    return () => URL.revokeObjectURL(url);
  }, [photo.file]);
  const upload = photos.uploadOf(photo);
  const progress = upload ? (upload.error ?? `${upload.percent}%`) : "Waiting";
  return (
    <li className="relative">
      <img
        src={preview}
        alt={`New ${label}`}
        className="aspect-square w-full rounded-md border object-cover"
      />
      <button
        type="button"
        aria-label={`Remove ${label}`}
        onClick={() => photos.remove(photo)}
        className="absolute top-0 right-0 flex size-11 items-center justify-center rounded-md bg-bar/75 text-bar-foreground"
      >
        <X />
      </button>
      <p className={`text-sm ${upload?.error ? "text-danger" : ""}`}>{photo.storedId ? "Ready" : progress}</p>
    </li>
  );
}
