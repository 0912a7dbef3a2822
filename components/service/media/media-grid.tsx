import { X } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, Suspense, useState } from "react";
import { Button } from "@/components/ui/button";
import { type MediaFile, thumbnailPath } from "@/lib/service/media/media-file";
import { Thumbnail } from "./thumbnail";

const MediaViewer = lazy(async () => ({ default: (await import("./media-viewer")).MediaViewer }));

type TileProps = { name: string; onRemove?: () => void; children: ReactNode };

export function Tile({ name, onRemove, children }: TileProps): ReactElement {
  return (
    <li className="relative flex min-w-0 flex-col gap-1">
      {children}
      {onRemove && (
        <Button
          variant="outline"
          size="icon-sm"
          aria-label={`Remove ${name}`}
          className="absolute top-1 right-1 size-8 rounded-full md:size-6"
          onClick={onRemove}
        >
          <X />
        </Button>
      )}
    </li>
  );
}

type MediaGridProps = { files: MediaFile[]; onRemove?: (file: MediaFile) => void; children?: ReactNode };

/** Thumbnails that open in the viewer. `children` are further tiles. */
export function MediaGrid({ files, onRemove, children }: MediaGridProps): ReactElement {
  const [viewed, setViewed] = useState<number | null>(null);
  return (
    <>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(5.75rem,1fr))] gap-3 md:grid-cols-[repeat(auto-fill,7rem)]">
        {files.map((file, index) => (
          <Tile key={file.id} name={file.name} onRemove={onRemove && (() => onRemove(file))}>
            <button
              type="button"
              aria-label={`View ${file.name}`}
              title={file.name}
              className="flex cursor-zoom-in flex-col gap-1 rounded-md text-left"
              onClick={() => setViewed(index)}
            >
              <Thumbnail src={thumbnailPath(file.id)} contentType={file.contentType} />
              <span className="w-full truncate text-muted-foreground text-xs">{file.name}</span>
            </button>
          </Tile>
        ))}
        {children}
      </ul>
      <Suspense>
        {viewed !== null && <MediaViewer files={files} first={viewed} onClose={() => setViewed(null)} />}
      </Suspense>
    </>
  );
}
