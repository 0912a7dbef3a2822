import type { UTApi } from "uploadthing/server";
import { Refusal } from "@/lib/platform/access/refusal";
import { log } from "@/lib/platform/log/log";
import { settings } from "@/lib/platform/settings/settings";
import type { Storage } from "./storage";

const PATIENCE_MS = 30_000;

function storageUnavailable(): Refusal {
  return new Refusal("unavailable", "File storage is not answering. Try again in a moment.");
}

function failed(step: "write" | "read" | "remove", code?: string | number): Refusal {
  log("warn", "storage.failed", { step, code });
  return storageUnavailable();
}

type SdkConfig = {
  token: string;
  logLevel: "None";
  fetch: (input: RequestInfo | URL, init?: object) => Promise<Response>;
};

export function sdkConfig(): SdkConfig {
  const token = settings().UPLOADTHING_TOKEN;
  if (!token) throw new Refusal("unavailable", "UPLOADTHING_TOKEN is not set");
  return {
    token,
    // It would print signed addresses and whole requests.
    logLevel: "None",
    fetch: (input, init) => fetch(input, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }),
  };
}

async function sdk(): Promise<UTApi> {
  const config = sdkConfig();
  return new (await import("uploadthing/server")).UTApi(config);
}

export const uploadThingStorage: Storage = {
  async write(id, bytes, type) {
    const file = Object.assign(new File([bytes], id, { type }), { customId: id });
    const { data, error } = await (await sdk()).uploadFiles(file, { contentDisposition: "attachment" });
    if (!data) throw failed("write", error.code);
    return data.ufsUrl;
  },
  async read(location, range) {
    // Only the start of the answer is timed: a slow phone may take long over the rest.
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(), PATIENCE_MS);
    const headers = range && { range: `bytes=${range.start}-${range.end}` };
    const response = await fetch(location, { headers, signal: waiting.signal }).catch(() => null);
    clearTimeout(timer);
    if (!response?.ok || !response.body) throw failed("read", response?.status);
    if (!range || response.status === 206) return response.body;
    return (await response.blob()).slice(range.start, range.end + 1).stream();
  },
  async remove(ids) {
    const { success } = await (await sdk()).deleteFiles(ids, { keyType: "customId" });
    if (!success) throw failed("remove");
  },
};
