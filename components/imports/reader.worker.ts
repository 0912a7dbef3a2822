import { isRefusal } from "@/lib/access/refusal";
import { checkFile } from "@/lib/imports/reader/limits";
import { type PreparedFile, prepareFile } from "@/lib/imports/reader/pieces";

export type ReaderReply = { prepared: PreparedFile } | { cause: string };

async function read(file: File): Promise<ReaderReply> {
  try {
    checkFile(file.name, file.size);
    return {
      prepared: await prepareFile({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }),
    };
  } catch (error) {
    return {
      cause: isRefusal(error)
        ? error.message
        : "The file could not be read. If it is open in Excel, close it.",
    };
  }
}

self.onmessage = async ({ data }: MessageEvent<File>): Promise<void> => self.postMessage(await read(data));
