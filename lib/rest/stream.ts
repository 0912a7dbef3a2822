import { describeFailure } from "@/lib/platform/access/problem";

const SLICE_BYTES = 256 * 1024;
const ONE_PACKET_BYTES = 1400;

/** Tells a proxy to pass a response on as it comes. Only such a response may outgrow a serverless host's limit. */
export function markStreamed(headers: Headers): Headers {
  headers.set("x-accel-buffering", "no");
  return headers;
}

/** Sends chunks no faster than the client takes them, and stops making them when it leaves. */
export function streamResponse(
  chunks: AsyncGenerator<Uint8Array>,
  headers: HeadersInit,
  status = 200,
): Response {
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(controller): Promise<void> {
        // The status has gone out by now, so a failure can only break the connection.
        const next = await chunks.next().catch((error: unknown) => {
          throw new Error(describeFailure(error).message);
        });
        if (next.done) controller.close();
        else controller.enqueue(next.value);
      },
      async cancel(): Promise<void> {
        await chunks.return(undefined);
      },
    },
    { highWaterMark: 0 },
  );
  return new Response(body, { status, headers: markStreamed(new Headers(headers)) });
}

async function* slices(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += SLICE_BYTES)
    yield bytes.subarray(start, start + SLICE_BYTES);
}

/** A long one is streamed. */
export function jsonResponse(value: unknown, status = 200): Response {
  const bytes = Buffer.from(JSON.stringify(value));
  // Next compresses even one word, which takes longer than the rest of a short request.
  const caching = bytes.length < ONE_PACKET_BYTES ? "no-store, no-transform" : "no-store";
  const headers = { "content-type": "application/json", "cache-control": caching };
  return bytes.length > SLICE_BYTES
    ? streamResponse(slices(bytes), headers, status)
    : new Response(bytes, { status, headers });
}
