// Safe in the browser.

import { cellOf, type ListRow, looseCode } from "./price-list";

export const PIECE_ROWS = 2500;
/** A character takes at most three bytes, and a request may have 4 MB. */
const PIECE_CHARACTERS = 600_000;

const lengthOf = (value: unknown): number => JSON.stringify(value).length;

/** Rows with one code stay together, so that each piece can be judged without the others. */
export function piecesOf(rows: ListRow[]): ListRow[][] {
  const byCode = new Map<string, ListRow[]>();
  for (const row of rows) {
    const code = looseCode(cellOf(row, "code"));
    if (!byCode.get(code)?.push(row)) byCode.set(code, [row]);
  }
  const pieces: ListRow[][] = [];
  let length = 0;
  function makeRoom(count: number, characters: number): void {
    const held = pieces.at(-1)?.length ?? PIECE_ROWS;
    if (held === 0 || (held + count <= PIECE_ROWS && length + characters <= PIECE_CHARACTERS)) return;
    pieces.push([]);
    length = 0;
  }
  for (const twins of byCode.values()) {
    if (twins.length > 1) makeRoom(twins.length, lengthOf(twins));
    for (const row of twins) {
      const characters = lengthOf(row);
      makeRoom(1, characters);
      pieces.at(-1)?.push(row);
      length += characters;
    }
  }
  return pieces;
}
