import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import { Spinner } from "@/components/ui/spinner";
import type { Preview } from "@/lib/messaging/broadcasts/plan";
import type { Template } from "@/lib/messaging/whatsapp/template";
import type { MediaFile } from "@/lib/service/media/media-file";
import { countOf } from "@/lib/values/text";
import { MessageBubble } from "./message-bubble";
import { KindField } from "./message-fields";
import { SkippedList } from "./skipped-list";

function headingOf({ marketing, count, first }: Preview): [title: string, text: string] {
  if (marketing === null)
    return ["Which kind of message is this?", "The gateway does not say, so you are asked once."];
  if (!first) return ["There is no one to send to", "Every number is skipped."];
  return [`Send to ${countOf(count, "number")}?`, `This is what ${first.phone} will get.`];
}

type SendDialogProps = {
  preview: Preview;
  template: Template;
  file: MediaFile | null;
  busy: boolean;
  /** Given where the provider does not class its templates. */
  onKind?: (marketing: boolean) => void;
  onSend: () => void;
  onClose: () => void;
};

export function SendDialog({
  preview,
  template,
  file,
  busy,
  onKind,
  onSend,
  onClose,
}: SendDialogProps): ReactElement {
  const { marketing, count, first, skipped, hasRepeats } = preview;
  const [title, text] = headingOf(preview);
  return (
    <Dialog open onOpenChange={() => busy || onClose()}>
      <DialogContent role="alertdialog" showCloseButton={false} className="max-w-sm">
        <DialogHeader className="pr-0">
          <DialogTitle>{title}</DialogTitle>
          <DialogDescription>{text}</DialogDescription>
        </DialogHeader>
        <MessageBubble template={template} values={first?.values} file={file} />
        {onKind && (
          <KindField marketing={marketing} note="The kind is kept for every admin." onChange={onKind} />
        )}
        {marketing !== null && <SkippedList skipped={skipped} />}
        <DialogFooter>
          <Button variant="outline" className="min-w-16" disabled={busy} onClick={onClose}>
            Back
          </Button>
          <Button className="min-w-16" disabled={busy || marketing === null || count === 0} onClick={onSend}>
            {busy && <Spinner />}
            {hasRepeats && count > 0 ? "Send the rest" : "Send"}
          </Button>
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}
