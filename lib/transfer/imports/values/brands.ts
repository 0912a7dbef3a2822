const COMMON_BRANDS =
  `Voltas, LG, Samsung, Whirlpool, IFB, Godrej, Haier, Daikin, Blue Star, Lloyd, Hitachi, Panasonic,
  Bosch, Siemens, Carrier, Midea, Havells, Bajaj, Crompton, Usha, Sony, Onida, Videocon, Kelvinator, Electrolux,
  Liebherr, Mitsubishi, O General, Toshiba, Hisense, TCL, Xiaomi, Faber, Elica, Kent, Eureka Forbes, AO Smith,
  Racold, V-Guard, Symphony, Philips`.split(/,\s+/);

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** The one brand that a text such as `Bluestar_calls_2026.xls` names as whole words. The centre's own come first. */
export function brandIn(text: string, ours: string[] = []): string | undefined {
  const words = wordsOf(text.replace(/\.\w{3,4}$/, ""));
  const runs = words.flatMap((_, at) => [1, 2, 3].map((length) => words.slice(at, at + length).join("")));
  const named = [ours, COMMON_BRANDS]
    .map((brands) => brands.filter((brand) => runs.includes(wordsOf(brand).join(""))))
    .find(({ length }) => length > 0);
  return named?.length === 1 ? named[0] : undefined;
}
