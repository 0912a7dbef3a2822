/** The value of an XML tag's attribute as written, whatever its prefix. */
export function attributeIn(tag: string, name: string): string | undefined {
  return new RegExp(`[\\s:]${name}\\s*=\\s*(["'])(.*?)\\1`, "is").exec(tag)?.[2];
}

/** A span or a count of repeats, which is 1 unless the attribute says more. */
export function countIn(attribute: string | undefined): number {
  return Math.max(1, Number.parseInt(attribute ?? "", 10) || 1);
}

/** SheetJS does not see a tag that has an attribute in single quotes, as XML written by a template often does. */
export function withDoubleQuotes(xml: string): string {
  return xml.replace(/<\w[^<>']*'[^<>]*>/g, (tag) =>
    tag.replace(/"[^"]*"|'([^']*)'/g, (whole, value?: string) =>
      value === undefined ? whole : `"${value.replaceAll('"', "&quot;")}"`,
    ),
  );
}

export type Element = { tag: string; body: string; isClosed: boolean };

/** Each element of this name, whatever its prefix. One that is left open runs to the next. */
export function elementsOf(xml: string, name: string): Element[] {
  const tags = [...xml.matchAll(new RegExp(`<(/?)(?:\\w+:)?${name}(?=[\\s/>])[^<>]*>`, "g"))];
  return tags.flatMap(({ 0: tag, 1: closes, index }, at) => {
    if (closes || tag.endsWith("/>")) return [];
    const next = tags[at + 1];
    return { tag, body: xml.slice(index + tag.length, next?.index), isClosed: next?.[1] === "/" };
  });
}
