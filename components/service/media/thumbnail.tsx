import { ImageOff, Play } from "lucide-react";
import { type ReactElement, useState } from "react";
import { isVideo } from "@/lib/service/media/media-file";

/** A square picture of a file. Whatever holds it supplies the name. */
export function Thumbnail({ src, contentType }: { src: string; contentType: string }): ReactElement {
  const [broken, setBroken] = useState(false);
  const video = isVideo({ contentType });
  const shown = { src, onError: () => setBroken(true), className: "absolute inset-0 size-full object-cover" };
  return (
    <span className="relative grid aspect-square w-full place-items-center overflow-hidden rounded-md border bg-muted">
      {video && !broken && <video {...shown} muted playsInline preload="metadata" tabIndex={-1} />}
      {!video && !broken && <img {...shown} alt="" loading="lazy" decoding="async" />}
      {video && <Play className="relative size-8 rounded-full bg-foreground/70 fill-current p-2 text-card" />}
      {!video && broken && <ImageOff className="size-6 text-muted-foreground" />}
    </span>
  );
}
