/**
 * Rows as one text that names each key once. React takes several times as long, and three times the bytes, to send a
 * page the objects themselves. A key that only some rows have comes back as null in the others.
 */
export type PackedRows<Row> = string & { of?: Row };

export function packRows<Row extends object>(rows: Row[]): PackedRows<Row> {
  const keys = [...new Set(rows.flatMap(Object.keys))] as (keyof Row)[];
  return JSON.stringify([keys, ...rows.map((row) => keys.map((key) => row[key]))]);
}

export function unpackRows<Row>(packed: PackedRows<Row>): Row[] {
  const [keys, ...rows]: [string[], ...unknown[][]] = JSON.parse(packed);
  return rows.map((values) => Object.fromEntries(keys.map((key, place) => [key, values[place]])) as Row);
}
