import { Link2 } from "lucide-react";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { copyText } from "@/components/client/copy-text";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { IconAction } from "@/components/table/icon-action";
import type { TrackedKind } from "@/lib/service/tracking-links/link";

const COPIED = "Tracking link copied";

/** Safari copies only during the click itself, but takes a promise of the text. */
async function copyWhenReady(link: Promise<string>): Promise<void> {
  try {
    const text = link.then((address) => new Blob([address], { type: "text/plain" }));
    await Promise.all([text, navigator.clipboard.write([new ClipboardItem({ "text/plain": text })])]);
    toast.success(COPIED);
  } catch {
    await copyText(await link, COPIED);
  }
}

export function CopyTrackingLink({ kind, id }: { kind: TrackedKind; id: number }): ReactElement {
  function copy(): void {
    const link = readScreenQuery("getTrackingPath", { kind, id }).then((path) => location.origin + path);
    copyWhenReady(link).catch((error: Error) => toast.error(error.message));
  }
  return <IconAction label="Copy tracking link" icon={Link2} onClick={copy} />;
}
