import { Camera, Images } from "lucide-react";
import type { ChangeEvent, ReactElement } from "react";
import { toast } from "sonner";
import { keep } from "@/components/field/phone-ui/keep";
import { PhotoGrid } from "@/components/field/phone-ui/photo-grid";
import type { Shown } from "@/components/field/phone-ui/shown";
import { PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import type { Job } from "@/lib/field/engineer-jobs/job";
import { enqueue, eventOf } from "@/lib/field/phone-queue/enqueue";
import type { KeptList } from "@/lib/field/phone-queue/phone-store";
import { SIZE_LIMIT, TOO_LARGE } from "@/lib/service/media/media-file";
import { shrinkPhoto } from "./shrink-photo";
import { FieldError } from "./text-field";

export const PICKER = `${PLAIN_BUTTON} relative grow outline-ring has-focus-visible:outline-2`;

async function keepPhoto(list: KeptList, job: Job, picked: File, request?: string): Promise<void> {
  const event = eventOf(list, job, { kind: "photo", ...(request && { request }) });
  // Few browsers can draw a HEIC, so the server judges those.
  const content = await shrinkPhoto(picked).catch((error) =>
    /hei[cf]/.test(picked.type) ? picked : Promise.reject(error),
  );
  if (content.size >= SIZE_LIMIT)
    return void toast.error(TOO_LARGE, { description: `${picked.name} was not added.` });
  const { type } = content;
  const file = {
    type,
    name: `photo-${event.key.split("-")[0]}.${type.split("/")[1] ?? "jpeg"}`,
    bytes: await content.arrayBuffer(),
  };
  await keep(async (tx) => {
    await enqueue(tx, [{ ...event, inForm: true }]);
    await tx.objectStore("files").put(file, event.key);
  });
}

/** `request` is the key of the request whose part they show. */
export async function keepPicked(
  list: KeptList,
  job: Job,
  input: HTMLInputElement,
  request?: string,
): Promise<void> {
  const files = [...(input.files ?? [])];
  input.value = "";
  for (const file of files)
    await keepPhoto(list, job, file, request).catch(() =>
      toast.error(`${file.name} is not a photo that this phone can open.`),
    );
}

type Props = Pick<Shown, "list" | "queue"> & {
  job: Job;
  error?: string;
  onAdding: (adding: Promise<void>) => void;
};

export function PhotoPicker({ list, queue, job, error, onAdding }: Props): ReactElement {
  const pick = ({ target }: ChangeEvent<HTMLInputElement>): void => onAdding(keepPicked(list, job, target));
  return (
    <div className="flex flex-col gap-2">
      <h3 className="font-semibold">Photos{job.requires.includes("photo") && " (needed to finish)"}</h3>
      <PhotoGrid job={job} queue={queue} />
      <div className="flex flex-wrap gap-2">
        <label className={PICKER}>
          <Camera /> Take photo
          <input type="file" accept="image/*" capture="environment" className="sr-only" onChange={pick} />
        </label>
        <label className={PICKER}>
          <Images /> Gallery
          <input type="file" accept="image/*" multiple className="sr-only" onChange={pick} />
        </label>
      </div>
      <FieldError>{error}</FieldError>
    </div>
  );
}
