import { isRefusal, Refusal } from "@/lib/platform/access/refusal";
import { formatLimit } from "@/lib/values/size";

/** The most bytes that a body may have in each encoding that a route takes. */
export type BodyLimits = { json?: number; multipart?: number };

const JSON_ONLY: BodyLimits = { json: 1_000_000 };
const STALL_MS = 60_000;

/** A name that comes more than once gets the list of its values. */
function toRecord<Value>(entries: Iterable<[string, Value]>): Record<string, Value | Value[]> {
  const lists = new Map<string, Value[]>();
  for (const [name, value] of entries) {
    if (!lists.get(name)?.push(value)) lists.set(name, [value]);
  }
  return Object.fromEntries(
    [...lists].map(([name, values]) => [name, values.length === 1 ? (values[0] as Value) : values]),
  );
}

/** Clients send every filter, and leave blank the ones that they do not use. */
export function readQuery(request: Request): Record<string, string | string[]> {
  return toRecord([...new URL(request.url).searchParams].filter(([, value]) => value.trim() !== ""));
}

/** Gives up on a sender that has gone quiet, since large uploads wait in line behind it. */
function nextChunk(
  reader: ReadableStreamDefaultReader<Uint8Array>,
): Promise<ReadableStreamReadResult<Uint8Array>> {
  return new Promise((resolve, reject) => {
    const stall = setTimeout(
      () => reject(new Refusal("unavailable", "Nothing of the request arrived for a minute. Send it again.")),
      STALL_MS,
    );
    reader
      .read()
      .then(resolve, () => reject(new Refusal("invalid", "The request ended before its body was complete")))
      .finally(() => clearTimeout(stall));
  });
}

/** Counts what arrives, since a chunked body declares no length. */
function boundedBody(request: Request, maxBytes: number): ReadableStream<Uint8Array> {
  const tooLarge = new Refusal(
    "tooLarge",
    `The request is larger than the limit of ${formatLimit(maxBytes)}`,
  );
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge;

  const reader = request.body?.getReader();
  let size = 0;
  return new ReadableStream({
    async pull(controller): Promise<void> {
      const next = reader && (await nextChunk(reader));
      if (!next || next.done) return controller.close();
      size += next.value.byteLength;
      if (size > maxBytes) throw tooLarge;
      controller.enqueue(next.value);
    },
  });
}

export async function readBounded(request: Request, maxBytes: number): Promise<Blob> {
  return new Response(boundedBody(request, maxBytes)).blob();
}

export async function parseJson(bytes: Blob): Promise<object> {
  if (bytes.size === 0) throw new Refusal("invalid", "The body is empty. Send a JSON object.");
  let body: unknown;
  try {
    body = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await bytes.arrayBuffer()));
  } catch {
    throw new Refusal("invalid", "The body is not valid JSON in UTF-8");
  }
  if (typeof body === "object" && body !== null && !Array.isArray(body)) return body;
  throw new Refusal("invalid", "The body must be a JSON object");
}

async function parseMultipart(body: ReadableStream<Uint8Array>, contentType: string): Promise<object> {
  try {
    return toRecord(await new Response(body, { headers: { "content-type": contentType } }).formData());
  } catch (error) {
    throw isRefusal(error) ? error : new Refusal("invalid", "The body is not valid multipart/form-data");
  }
}

/** The body as an object. A multipart body's values are texts and `File`s. */
export async function readBody(request: Request, limits: BodyLimits = JSON_ONLY): Promise<object> {
  const contentType = request.headers.get("content-type") ?? "";
  const isMultipart = /^multipart\/form-data/i.test(contentType);
  const maxBytes = isMultipart ? limits.multipart : limits.json;
  if (!maxBytes)
    throw new Refusal("invalid", `Send the body as ${isMultipart ? "JSON" : "multipart/form-data"}`);
  // A form is parsed from the stream, which saves two copies of a large file.
  if (isMultipart) return parseMultipart(boundedBody(request, maxBytes), contentType);
  return parseJson(await readBounded(request, maxBytes));
}

/** The address by which the client reached this server, which behind a proxy is not the request's own. */
export function originOf({ headers, url }: Request): string {
  const scheme = headers.get("x-forwarded-proto")?.startsWith("https") ? "https" : "http";
  return `${scheme}://${headers.get("host") ?? new URL(url).host}`;
}
