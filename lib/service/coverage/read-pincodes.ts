// Safe in the browser.

export type PincodeList = { pincodes: string[] } | { fault: string };

const LONGEST_RANGE = 200;
const SPREADSHEET_DIGITS = 15;
const ROUNDED = "A spreadsheet rounded the pincodes into one number. Put spaces between them.";

/** `411007,411014` typed into a spreadsheet becomes a number, shown as `411,007,411,014` or `4,11,00,74,11,014`. */
const GROUPED_NUMBER = /^\d{1,3}(,\d{2,3})*,\d{3}$/;
const WHOLE_PINCODES = /^([1-9]\d{5})+$/;

function readRange(first: number, last: number): PincodeList {
  if (last < first || last - first >= LONGEST_RANGE)
    return { fault: `${first} to ${last} is not a rising range of at most ${LONGEST_RANGE} pincodes` };
  return { pincodes: Array.from({ length: last - first + 1 }, (_, step) => String(first + step)) };
}

function readWord(word: string): PincodeList {
  const range = /^([1-9]\d{5})(to|\p{Pd})([1-9]\d{5})$/u.exec(word);
  if (range?.[2] === "to") return readRange(Number(range[1]), Number(range[3]));
  if (range) return { fault: `Write ${range[1]} to ${range[3]} for a range, or put a comma between the two` };
  if (word.length > SPREADSHEET_DIGITS && /^\d+000$/.test(word)) return { fault: ROUNDED };
  if (!WHOLE_PINCODES.test(word)) return { fault: `"${word.slice(0, 40)}" is not a pincode of 6 digits` };
  return { pincodes: word.match(/\d{6}/g) ?? [] };
}

/** Reads pincodes as they are typed, pasted or saved by a spreadsheet, and ranges such as `411001 to 411010`. */
export function readPincodes(text: string): PincodeList {
  if (/\de\+\d/i.test(text)) return { fault: ROUNDED };
  const words = text
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/(?<!\d)(\d{3}) (\d{3})(?!\d)/g, "$1$2")
    .replace(/(?<=\d) ?(to|\p{Pd}) ?(?=\d)/gu, "$1")
    .replace(/\.0+(?!\d)/g, "")
    .split(/[ ;|/&+']|\band\b|,(?!\d)/)
    .flatMap((word) => (GROUPED_NUMBER.test(word) ? word.replaceAll(",", "") : word.split(/[,.]/)))
    .filter(Boolean);
  const found = new Set<string>();
  for (const word of words) {
    const read = readWord(word);
    if ("fault" in read) return read;
    for (const pincode of read.pincodes) found.add(pincode);
  }
  return { pincodes: [...found] };
}
