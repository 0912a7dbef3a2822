import { toast } from "sonner";

/** Browsers offer `navigator.clipboard` only over HTTPS, and an office's own server may not have it. */
function copyWithoutClipboardApi(text: string): boolean {
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  }
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

export async function copyText(text: string, doneMessage: string): Promise<void> {
  const written = navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if ((await written) || copyWithoutClipboardApi(text)) toast.success(doneMessage);
  else toast.error("The browser did not allow copying. Allow clipboard access for this site.");
}
