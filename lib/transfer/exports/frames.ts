// A zip's size is unknown until it ends, so bytes received say nothing of progress. The screen therefore
// gets the workbook in frames: the rows written so far, a length, then that many bytes. An empty frame ends it.

const HEAD_BYTES = 8;

function join(first: Uint8Array, second: Uint8Array): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

function frame(rows: number, bytes: Uint8Array): Uint8Array {
  const head = new DataView(new ArrayBuffer(HEAD_BYTES));
  head.setUint32(0, rows);
  head.setUint32(4, bytes.length);
  return join(new Uint8Array(head.buffer), bytes);
}

export async function* withProgress<Row>(
  pieces: AsyncIterable<Row[]>,
  write: (pieces: AsyncIterable<Row[]>) => AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  let rows = 0;
  async function* counted(): AsyncGenerator<Row[]> {
    for await (const piece of pieces) {
      rows += piece.length;
      yield piece;
    }
  }
  for await (const bytes of write(counted())) {
    if (bytes.length > 0) yield frame(rows, bytes);
  }
  yield frame(rows, new Uint8Array());
}

/** Puts the file together again. Throws if it was cut short, so that half a file is never saved. */
export async function readFrames(
  body: ReadableStream<Uint8Array>,
  onRows: (rows: number) => void,
): Promise<{ file: Blob; rows: number }> {
  const reader = body.getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let unread = new Uint8Array();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    unread = join(unread, next.value);
    while (unread.length >= HEAD_BYTES) {
      const head = new DataView(unread.buffer, unread.byteOffset);
      const [rows, end] = [head.getUint32(0), HEAD_BYTES + head.getUint32(4)];
      if (end === HEAD_BYTES) return { file: new Blob(parts), rows };
      if (unread.length < end) break;
      parts.push(unread.slice(HEAD_BYTES, end));
      unread = unread.subarray(end);
      onRows(rows);
    }
  }
  throw new Error("The file was cut short");
}
