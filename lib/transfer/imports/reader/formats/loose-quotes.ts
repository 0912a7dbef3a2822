const QUOTE = '"';

/** Where the quote that opens at `from` closes, or -1. */
function closingQuote(text: string, from: number): number {
  let at = text.indexOf(QUOTE, from + 1);
  while (at !== -1 && text[at + 1] === QUOTE) at = text.indexOf(QUOTE, at + 2);
  return at;
}

function cellEnd(text: string, from: number, delimiter: string): number {
  let at = from;
  while (at < text.length && text[at] !== delimiter && text[at] !== "\n") at++;
  return at;
}

/** A quote left open meets the next one lines or cells later. A comma in a phrase has a space after it. */
function isPhrase(quoted: string, delimiter: string): boolean {
  return !quoted.includes("\n") && !quoted.replace(/, (?=\S)/g, "").includes(delimiter);
}

/**
 * Puts proper quotes round each cell that only begins with a quoted phrase, such as `"E4" on the display`.
 * Papa Parse would take the rest of the file into it.
 */
export function quoteLooseCells(text: string, delimiter: string): string {
  const pieces: string[] = [];
  let copied = 0;
  let end = 0;
  for (let open = text.indexOf(QUOTE); open !== -1; open = text.indexOf(QUOTE, end)) {
    end = open + 1;
    if (open > 0 && text[open - 1] !== delimiter && text[open - 1] !== "\n") continue;
    const close = closingQuote(text, open);
    if (close === -1) break;
    end = cellEnd(text, close + 1, delimiter);
    if (end === close + 1 || text.slice(close + 1, end).trim() === "") continue;
    if (!isPhrase(text.slice(open, close), delimiter)) break;
    pieces.push(text.slice(copied, open), `"${text.slice(open, end).replaceAll(QUOTE, '""')}"`);
    copied = end;
  }
  return pieces.join("") + text.slice(copied);
}
