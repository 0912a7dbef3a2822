import { isRefusal } from "@/lib/platform/access/refusal";
import { checkFile } from "@/lib/transfer/imports/reader/limits";
import type { UploadedFile } from "@/lib/transfer/imports/reader/tables";

export type FileReply<Content> = { content: Content } | { cause: string };

/** Makes a worker that answers each file with what `read` finds in it. */
export function answerFiles<Content>(read: (file: UploadedFile) => Promise<Content>): void {
  async function answer(file: File): Promise<FileReply<Content>> {
    try {
      checkFile(file.name, file.size);
      return { content: await read({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }) };
    } catch (error) {
      return {
        cause: isRefusal(error)
          ? error.message
          : "The file could not be read. If it is open in Excel, close it.",
      };
    }
  }
  self.onmessage = async ({ data }: MessageEvent<File>): Promise<void> =>
    self.postMessage(await answer(data));
}
