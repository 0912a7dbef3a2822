import { changeEvent, phoneStore, type Queued, readPhone, write } from "./phone-store";
import { ask, type Hitch, hitchOf } from "./request";
import { isDue, needsUpload, sendFacts } from "./send-facts";

const PATIENCE_MS = 30_000;
/** The slowest line that is waited for: 5 kB a second. */
const BYTES_A_MS = 5;
const REFUSALS = [400, 413, 415];

async function upload({ key, deed }: Queued): Promise<Hitch | null> {
  const mark = (values: Partial<Queued>): Promise<null> =>
    write((tx) => changeEvent(tx, key, (event) => ({ ...event, ...values }))).then(() => null);
  const file = await (await phoneStore()).get("files", key);
  if (!file) return mark({ refused: true, setback: "The phone has lost this photo" });
  const { name, bytes } = file;
  const reply = await ask<{ id?: string; error?: string }>(
    `/media?${new URLSearchParams({ purpose: "call", name })}`,
    PATIENCE_MS + bytes.byteLength / BYTES_A_MS,
    bytes,
  );
  const { id, error } = reply?.body ?? {};
  if (id) return mark({ deed: { ...deed, kind: "photo", fileId: id } });
  if (reply && REFUSALS.includes(reply.status))
    return mark({ refused: true, setback: error ?? "The file is too large for the server" });
  return reply?.status === 401 ? { cause: "session" } : hitchOf(reply, { message: error });
}

async function uploadAll(): Promise<Hitch | null> {
  const tried = new Set<string>();
  let hitch: Hitch | null = null;
  for (;;) {
    const next = (await readPhone()).queue.find(
      (event) => isDue(event) && needsUpload(event) && !tried.has(event.key),
    );
    if (!next) return hitch;
    tried.add(next.key);
    hitch = (await upload(next)) ?? (await sendFacts()) ?? hitch;
    // One file that the server fails on must not hold up the rest.
    if (hitch && hitch.cause !== "server") return hitch;
  }
}

/** Each uploaded photo is then delivered like any fact. Tabs take turns where they can, to spare his data. */
export async function sendPhotos(): Promise<Hitch | null> {
  return navigator.locks ? await navigator.locks.request("callbook-photos", uploadAll) : uploadAll();
}
