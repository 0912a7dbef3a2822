import { describeFailure } from "@/lib/access/problem";

/** Sends chunks no faster than the client takes them, and stops making them when it leaves. */
export function streamResponse(chunks: AsyncGenerator<Uint8Array>, headers: HeadersInit): Response {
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
  return new Response(body, { headers });
}
