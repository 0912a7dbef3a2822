import type { BackEnd } from "@/lib/platform/uploaded-files/storage";
import { type MediaFile, mediaPath, type Purpose } from "@/lib/service/media/media-file";
import type { UploadRouter } from "@/lib/web/uploadthing-router";

const UNREACHABLE = "Upload failed. Check your connection.";

type Sending = { purpose: Purpose; signal: AbortSignal; onProgress: (percent: number) => void };

// `fetch` cannot report how much of a body has gone.
function sendToServer(file: File, { purpose, signal, onProgress }: Sending): Promise<MediaFile> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("PUT", `/media?${new URLSearchParams({ purpose, name: file.name })}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? (100 * loaded) / total : 0);
    request.onloadend = () => {
      if (request.status === 201 && request.response) resolve(request.response);
      else if (request.status === 0) reject(new Error(UNREACHABLE));
      else reject(new Error(request.response?.error ?? `Upload failed with status ${request.status}`));
    };
    signal.addEventListener("abort", () => request.abort());
    request.send(file);
  });
}

async function sendToUploadThing(file: File, { purpose, signal, onProgress }: Sending): Promise<MediaFile> {
  const uploaded = await import("uploadthing/client")
    .then(({ genUploader }) =>
      genUploader<UploadRouter>().uploadFiles("media", {
        files: [file],
        input: { purpose },
        signal,
        onUploadProgress: ({ progress }) => onProgress(progress),
      }),
    )
    .catch((error) => {
      throw new Error(
        ["FORBIDDEN", "BAD_REQUEST", "NOT_FOUND"].includes(error.code) ? error.message : UNREACHABLE,
      );
    });
  const verdict = uploaded[0]?.serverData;
  if (!verdict?.file) throw new Error(verdict?.error ?? UNREACHABLE);
  return verdict.file;
}

/** A failure's message is for the user. */
export function sendFile(backEnd: BackEnd, file: File, sending: Sending): Promise<MediaFile> {
  return backEnd === "uploadthing" ? sendToUploadThing(file, sending) : sendToServer(file, sending);
}

/** Frees an unsaved upload now. If this fails, it expires by itself. */
export function discardFile({ id }: MediaFile): void {
  fetch(mediaPath(id), { method: "DELETE", keepalive: true }).catch(() => undefined);
}
