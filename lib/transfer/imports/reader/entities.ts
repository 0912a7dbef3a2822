import { TextDecoder } from "@exodus/bytes/encoding-lite.js";

/** The names of the characters 160 to 255, in order. */
const LATIN_1 =
  `nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2
  sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml
  Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml
  times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil
  egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash
  ugrave uacute ucirc uuml yacute thorn yuml`.split(/\s+/);

const MARKS = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  euro: "€",
  trade: "™",
  bull: "•",
  hellip: "…",
};
const DASHES_AND_QUOTES = {
  ndash: "–",
  mdash: "—",
  minus: "−",
  lsquo: "‘",
  rsquo: "’",
  ldquo: "“",
  rdquo: "”",
};
const SPACES = { ensp: " ", emsp: " ", thinsp: " ", zwnj: "\u200C", zwj: "\u200D" };

const NAMED = new Map<string, string>([
  ...LATIN_1.map((name, index): [string, string] => [name, String.fromCharCode(160 + index)]),
  ...Object.entries({ ...MARKS, ...DASHES_AND_QUOTES, ...SPACES }),
]);

const windows1252 = new TextDecoder("windows-1252");

function numbered(code: number): string | undefined {
  // Browsers read `&#146;` as Windows does, so pages rely on it.
  if (code < 256) return windows1252.decode(Uint8Array.of(code));
  return code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
}

/** An entity that is not known stays as written. */
export function decodeEntities(text: string): string {
  return text.replace(
    /&(?:#(\d+|x[\da-f]+)|(\w+));|&nbsp/gi,
    (whole, number?: string, name: string = "nbsp") => {
      const character = number
        ? numbered(Number(`0${number}`))
        : (NAMED.get(name) ?? NAMED.get(name.toLowerCase()));
      return character ?? whole;
    },
  );
}
