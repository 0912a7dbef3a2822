import { isRefusal } from "@/lib/platform/access/refusal";
import { readRoster } from "@/lib/transfer/engineers/read-roster";
import type { Roster } from "@/lib/transfer/engineers/roster";
import { checkFile } from "@/lib/transfer/imports/reader/limits";

export type RosterReply = { roster: Roster } | { cause: string };

async function read(file: File): Promise<RosterReply> {
  try {
    checkFile(file.name, file.size);
    return { roster: await readRoster({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }) };
  } catch (error) {
    return {
      cause: isRefusal(error)
        ? error.message
        : "The file could not be read. If it is open in Excel, close it.",
    };
  }
}

self.onmessage = async ({ data }: MessageEvent<File>): Promise<void> => self.postMessage(await read(data));
