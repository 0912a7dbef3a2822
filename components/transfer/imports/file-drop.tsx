import { Upload } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";

/** Takes files dropped anywhere on the page. Without `onFiles` it only stops the browser from opening them. */
export function FileDrop({ onFiles }: { onFiles?: (files: File[]) => void }): ReactElement | null {
  const [isOver, setIsOver] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    function listen(type: "dragover" | "dragleave" | "drop", then: (event: DragEvent) => void): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        then(event);
      };
      window.addEventListener(type, listener, { signal: listening.signal });
    }
    listen("dragover", () => setIsOver(true));
    listen("dragleave", ({ relatedTarget }) => relatedTarget || setIsOver(false));
    listen("drop", ({ dataTransfer }) => {
      setIsOver(false);
      onFiles?.([...(dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, [onFiles]);

  if (!isOver || !onFiles) return null;
  return (
    <div className="pointer-events-none fixed inset-3 z-50 flex items-center justify-center gap-2 rounded-md border-2 border-primary border-dashed bg-primary-tint/90 font-medium text-lg text-primary-strong">
      <Upload />
      Drop the morning's files to preview them
    </div>
  );
}
