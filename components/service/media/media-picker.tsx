import { ImagePlus } from "lucide-react";
import type { ChangeEvent, DragEvent, ReactElement } from "react";
import type { Upload, Uploader } from "@/components/client/use-uploads";
import { Button } from "@/components/ui/button";
import { Progress } from "@/components/ui/progress";
import { type MediaFile, PURPOSES, type Purpose } from "@/lib/service/media/media-file";
import { MediaGrid, Tile } from "./media-grid";
import { Thumbnail } from "./thumbnail";

type MediaPickerProps = {
  label: string;
  purpose: Purpose;
  files: MediaFile[];
  uploader: Uploader;
  onRemove: (file: MediaFile) => void;
};

export function MediaPicker({ label, purpose, files, uploader, onRemove }: MediaPickerProps): ReactElement {
  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    uploader.add([...(target.files ?? [])]);
    // Otherwise picking the same file again would do nothing.
    target.value = "";
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    uploader.add([...event.dataTransfer.files]);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a short cut for the file input inside
    <div className="col-span-full" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <MediaGrid files={files} onRemove={onRemove}>
        {uploader.uploads.map((upload) => (
          <UploadTile key={upload.key} upload={upload} uploader={uploader} />
        ))}
        <li>
          <label className="relative flex aspect-square cursor-pointer flex-col items-center justify-center gap-1 rounded-md border border-input border-dashed text-muted-foreground text-xs outline-primary hover:bg-muted has-focus-visible:outline-2">
            <ImagePlus className="size-5" />
            Add files
            <input
              type="file"
              multiple
              accept={PURPOSES[purpose].accept}
              aria-label={`Add files to ${label}`}
              className="sr-only"
              onChange={pick}
            />
          </label>
        </li>
      </MediaGrid>
    </div>
  );
}

function UploadTile({ upload, uploader }: { upload: Upload; uploader: Uploader }): ReactElement {
  const { file, preview, percent, error } = upload;
  return (
    <Tile name={file.name} onRemove={() => uploader.cancel(upload)}>
      <div className="opacity-50">
        <Thumbnail src={preview} contentType={file.type} />
      </div>
      <span className="truncate text-muted-foreground text-xs">{file.name}</span>
      {error === null ? (
        <Progress value={percent} aria-label={`Uploading ${file.name}`} />
      ) : (
        <>
          <p role="alert" className="text-danger text-xs">
            {error}
          </p>
          <Button
            variant="outline"
            size="sm"
            aria-label={`Retry ${file.name}`}
            onClick={() => uploader.retry(upload)}
          >
            Retry
          </Button>
        </>
      )}
    </Tile>
  );
}
