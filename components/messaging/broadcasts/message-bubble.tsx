import { FileText, ImageIcon, Video } from "lucide-react";
import { type ReactElement, useState } from "react";
import { fillText, type MediaKind, type Template, type Values } from "@/lib/messaging/whatsapp/template";
import { type MediaFile, mediaPath } from "@/lib/service/media/media-file";

const MEDIA = {
  image: { Icon: ImageIcon, label: "Image" },
  video: { Icon: Video, label: "Video" },
  document: { Icon: FileText, label: "Document" },
};

function HeaderPreview({
  kind,
  src,
  name,
}: {
  kind: MediaKind;
  src: string | null;
  name?: string;
}): ReactElement {
  // The provider's example links expire.
  const [broken, setBroken] = useState<string | null>(null);
  const { Icon, label } = MEDIA[kind];
  if (kind === "image" && src && src !== broken) {
    return (
      <img
        src={src}
        alt="Header"
        referrerPolicy="no-referrer"
        className="h-28 w-full rounded-md object-cover"
        onError={() => setBroken(src)}
      />
    );
  }
  return (
    <span className="flex h-16 items-center justify-center gap-2 rounded-md bg-card px-2 text-muted-foreground">
      <Icon className="size-5 shrink-0" />
      {name ?? label}
    </span>
  );
}

type MessageBubbleProps = { template: Template; values?: Values; file?: MediaFile | null };

/** Spans only, so that it can stand inside a label. */
export function MessageBubble({ template, values = {}, file }: MessageBubbleProps): ReactElement {
  const { headerMedia, headerText, body, footer, buttons } = template;
  return (
    <span className="wrap-anywhere flex flex-col gap-1.5 rounded-md bg-muted p-2.5">
      {headerMedia && (
        <HeaderPreview
          kind={headerMedia.kind}
          src={file ? mediaPath(file.id) : headerMedia.example}
          name={file?.name}
        />
      )}
      {headerText && <span className="font-semibold">{fillText(headerText, "header", values)}</span>}
      <span className="whitespace-pre-wrap">{fillText(body, "body", values)}</span>
      {footer && <span className="text-muted-foreground text-xs">{footer}</span>}
      {buttons.map((text) => (
        <span key={text} className="border-t pt-1.5 text-center font-medium text-primary-strong">
          {text}
        </span>
      ))}
    </span>
  );
}
