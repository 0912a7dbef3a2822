import type { ChangeEvent, ReactElement } from "react";
import { Field } from "@/components/fields/field";
import { useUploads } from "@/components/media/use-uploads";
import { Progress } from "@/components/ui/progress";
import type { MediaFile } from "@/lib/media/media-file";
import type { BackEnd } from "@/lib/media/storage/storage";
import { HEADER_MEDIA, type MediaKind } from "@/lib/whatsapp/template";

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
