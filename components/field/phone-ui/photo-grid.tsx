import { X } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import type { Job } from "@/lib/field/engineer-jobs/job";
import { changeEvent, phoneStore, type Queued } from "@/lib/field/phone-queue/phone-store";
import { isVideo, type MediaFile, mediaPath, thumbnailPath } from "@/lib/service/media/media-file";
import { keep } from "./keep";

const SQUARE = "aspect-square w-full rounded-md border bg-muted object-cover";

function Stored({ file, label }: { file: MediaFile; label: string }): ReactElement {
  const [failed, setFailed] = useState(false);
  return (
    <a href={mediaPath(file.id)} target="_blank" rel="noreferrer">
      {failed || isVideo(file) ? (
        <span className={`${SQUARE} grid place-items-center text-sm`}>
          {isVideo(file) ? "Video" : "Sent"}
        </span>
      ) : (
        <img
          src={thumbnailPath(file.id)}
          alt={label}
          loading="lazy"
          className={SQUARE}
          onError={() => setFailed(true)}
        />
      )}
    </a>
  );
}

function Unsent({ event: { key, inForm, refused }, label }: { event: Queued; label: string }): ReactElement {
  const [preview, setPreview] = useState<string>();
  useEffect(() => {
    const url = phoneStore()
      .then((store) => store.get("files", key))
      .then((file) => file && URL.createObjectURL(new Blob([file.bytes], { type: file.type })));
    url.then(setPreview);
    return () => void url.then((made) => made && URL.revokeObjectURL(made));
  }, [key]);
  return (
    <>
      <img src={preview} alt={`New ${label}`} className={SQUARE} />
      {inForm ? (
        <button
          type="button"
          aria-label={`Remove ${label}`}
          onClick={() => keep((tx) => changeEvent(tx, key, (event) => (event.inForm ? null : event)))}
          className="absolute top-0 right-0 flex size-11 items-center justify-center rounded-md bg-bar/75 text-bar-foreground"
        >
          <X />
        </button>
      ) : (
        <p className="text-sm">{refused ? "Refused" : "Waiting"}</p>
      )}
    </>
  );
}

export const photosOf = ({ id }: Job, queue: Queued[]): Queued[] =>
  queue.filter(({ callId, deed }) => callId === id && deed.kind === "photo");

export function PhotoGrid({ job, queue }: { job: Job; queue: Queued[] }): ReactElement | null {
  const unsent = photosOf(job, queue);
  if (job.media.length + unsent.length === 0) return null;
  return (
    <ul aria-label="Photos" className="grid grid-cols-3 gap-2">
      {job.media.map((file, index) => (
        <li key={file.id}>
          <Stored file={file} label={`Photo ${index + 1}`} />
        </li>
      ))}
      {unsent.map((event, index) => (
        <li key={event.key} className="relative">
          <Unsent event={event} label={`photo ${index + 1}`} />
        </li>
      ))}
    </ul>
  );
}
