import { cleanText } from "@/lib/values/text";
import { PLACEHOLDER } from "./cells";
import { type ColumnField, isProse } from "./column-fields";
import { type Plan, styleOf } from "./plan";
import type { Row } from "./table";

type Source = { place: number; heading: string };

/**
 * An apostrophe keeps a spreadsheet from spoiling what follows: a code with a digit in it, or a phone, date or amount.
 * Before words, as in `'Tis` or `'90s model`, it is the writer's own.
 */
const GUARDED =
  /^'(?:(?=\S*\d)[^\s']+|[-+(\d][\d\s()+,./:-]*(?:[ap]m)?|\d\d?[- ][a-z]{3}[- ][\d\s.:]+(?:[ap]m)?|\d[^\s']*')$/i;

/** Between commas, so that one is found in another only as whole parts. A closing pincode is a part of its own. */
function addressKey(text: string): string {
  const parts = text.toLowerCase().split(/[,\n]| - |[ -](?=\d{6}$)/);
  return `,${parts.map((part) => part.replace(/[\s.]/g, "")).filter(Boolean)},`;
}

/** "Pune" is in "Baner, Pune" and in "Baner Pune 411045", but not in "Old Pune Road". */
function holds(whole: string, part: string): boolean {
  return whole.includes(part) || (/^,\p{L}{4}/u.test(part) && whole.includes(part.slice(1)));
}

export function joinAddress(written: string[]): string {
  const parts = written
    .map((part) => part.replace(/^[\s,]+|(?<![\s,])[\s,]+$/g, ""))
    .filter((part) => /[\p{L}\p{N}]/u.test(part) && !PLACEHOLDER.test(part));
  const keys = parts.map(addressKey);
  const isRepeat = (key: string, index: number): boolean =>
    keys.some((other, at) => (other === key ? at < index : holds(other, key)));
  return parts.filter((_, index) => !isRepeat(keys[index] ?? "", index)).join(", ");
}

function joinProse(texts: string[], sources: Source[]): string {
  return texts
    .flatMap((text, index) => {
      if (text === "" || PLACEHOLDER.test(text)) return [];
      const heading = sources[index]?.heading.replace(/\s+/g, " ").replace(/ ?:$|^.*\(no heading\)$/, "");
      return heading ? `${heading}: ${text}` : text;
    })
    .join("\n");
}

/** Makes the function that gives what a row wrote for a field, in one column or in several. */
export function fieldTexts(plan: Plan): (row: Row, field: ColumnField) => string {
  const { isExport } = styleOf(plan);
  const sourcesOf = new Map<ColumnField | null, Source[]>();
  plan.columns.forEach(({ field, heading }, place) => {
    sourcesOf.set(field, [...(sourcesOf.get(field) ?? []), { place, heading }]);
  });

  function textAt({ cells }: Row, { place }: Source): string {
    const text = cleanText(cells[place] ?? "");
    return text.startsWith("'") && !isExport && GUARDED.test(text) ? text.replace(/^'\s*|'$/g, "") : text;
  }

  return (row, field) => {
    const sources = sourcesOf.get(field);
    if (!sources?.[0]) return "";
    if (sources.length === 1) return textAt(row, sources[0]);
    const texts = sources.map((source) => textAt(row, source));
    if (field === "address") return joinAddress(texts);
    return isProse(field) ? joinProse(texts, sources) : texts.filter(Boolean).join("\n");
  };
}
