import { ChevronLeft, ChevronRight, Download } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogContent, DialogDescription, DialogHeader, DialogTitle } from "@/components/ui/dialog";
import { isVideo, type MediaFile, mediaPath } from "@/lib/service/media/media-file";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

type MediaViewerProps = { files: MediaFile[]; first: number; onClose: () => void };

export function MediaViewer({ files, first, onClose }: MediaViewerProps): ReactElement | null {
  const [index, setIndex] = useState(first);
  const file = files[index];
  if (!file) return null;
  const move = (step: number): void => setIndex((index + step + files.length) % files.length);

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    // On a video the arrows seek.
    if (step && !(event.target instanceof HTMLVideoElement)) move(step);
  }

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className="max-w-5xl gap-3 max-md:p-3" onKeyDown={onKeyDown}>
        <DialogHeader>
          <DialogTitle className="truncate">{file.name}</DialogTitle>
          <DialogDescription aria-live="polite">
            {index + 1} of {files.length}
          </DialogDescription>
        </DialogHeader>
        <div className="order-last flex gap-2">
          {files.length > 1 && (
            <>
              <Button variant="outline" size="icon" aria-label="Previous" onClick={() => move(-1)}>
                <ChevronLeft />
              </Button>
              <Button variant="outline" size="icon" aria-label="Next" onClick={() => move(1)}>
                <ChevronRight />
              </Button>
            </>
          )}
          <Button asChild variant="outline" className="ml-auto">
            <a href={mediaPath(file.id)} download={file.name}>
              <Download /> Download
            </a>
          </Button>
        </div>
        <Stage key={file.id} file={file} />
      </DialogContent>
    </Dialog>
  );
}

function Stage({ file }: { file: MediaFile }): ReactElement {
  const [broken, setBroken] = useState(false);
  const shown = {
    src: mediaPath(file.id),
    onError: () => setBroken(true),
    className: "size-full object-contain",
  };
  return (
    <div className="flex h-[68dvh] min-h-0 items-center justify-center overflow-hidden rounded-md bg-muted">
      {broken && <p className="p-4 text-center">This file cannot be shown here. Try downloading it.</p>}
      {!broken && isVideo(file) && <video {...shown} controls playsInline aria-label={file.name} />}
      {!broken && !isVideo(file) && <img {...shown} alt={file.name} />}
    </div>
  );
}
