import type { ChangeEvent, ReactElement } from "react";
import { useUploads } from "@/components/client/use-uploads";
import { Field } from "@/components/fields/field";
import { Progress } from "@/components/ui/progress";
import { HEADER_MEDIA, type MediaKind } from "@/lib/messaging/whatsapp/template";
import type { BackEnd } from "@/lib/platform/uploaded-files/storage";
import type { MediaFile } from "@/lib/service/media/media-file";

type HeaderFileProps = {
  kind: MediaKind;
  backEnd: BackEnd;
  error?: string;
  onChange: (file: MediaFile | null) => void;
};

export function HeaderFile({ kind, backEnd, error, onChange }: HeaderFileProps): ReactElement {
  const uploader = useUploads({ backEnd, purpose: "broadcast", onUploaded: onChange });
  const [upload] = uploader.uploads;
  const { types, wanted } = HEADER_MEDIA[kind];

  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    uploader.clear();
    onChange(null);
    uploader.add([...(target.files ?? [])]);
  }

  return (
    <Field label={`Header ${kind}`} error={upload?.error ?? error} hint={`Choose ${wanted}`}>
      {(control) => (
        <>
          <input
            {...control}
            type="file"
            accept={types.join(",")}
            className="w-full text-muted-foreground file:mr-2 file:h-11 file:rounded-md file:border file:border-input file:bg-card file:px-3 file:font-medium file:text-foreground md:file:h-8"
            onChange={pick}
          />
          {upload && !upload.error && <Progress value={upload.percent} aria-label="Uploading" />}
        </>
      )}
    </Field>
  );
}
