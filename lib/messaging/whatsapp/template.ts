// Safe in the browser.

export type MediaKind = "image" | "video" | "document";

/** `name` is what stands between the braces. `key` tells the header's {{1}} from the body's. */
export type Variable = { key: string; name: string } & (
  | { part: "header" | "body" }
  | { part: "button"; button: number }
);

export type Template = {
  id: string;
  name: string;
  language: string;
  /** Null when the provider has no classes and no admin has said. */
  marketing: boolean | null;
  /** Whether its variables go by name rather than by position. */
  named: boolean;
  headerText: string | null;
  headerMedia: { kind: MediaKind; example: string | null } | null;
  body: string;
  footer: string | null;
  buttons: string[];
  variables: Variable[];
  /** Why it cannot be sent, as a sentence. */
  unusable: string | null;
};

export const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;

/** What WhatsApp takes in each kind of header. */
export const HEADER_MEDIA = {
  image: { types: ["image/jpeg", "image/png"], maxBytes: 5_000_000, wanted: "a JPEG or PNG of up to 5 MB" },
  video: { types: ["video/mp4"], maxBytes: 10_000_000, wanted: "an MP4 video under 10 MB" },
  document: { types: ["application/pdf"], maxBytes: 10_000_000, wanted: "a PDF under 10 MB" },
} satisfies Record<MediaKind, object>;

/** Values by variable key. */
export type Values = Record<string, string>;

/** A variable without a value keeps its braces. */
export function fillText(text: string, part: "header" | "body", values: Values): string {
  return text.replace(PLACEHOLDER, (placeholder, name) => values[`${part}.${name}`] || placeholder);
}

/** In characters, with the values filled in. */
export const LONGEST_PART = { header: 60, body: 1024 };

/** The part that these values make too long for WhatsApp, if any. */
export function overlongPart(template: Template, values: Values): "header" | "body" | undefined {
  const texts = { header: template.headerText ?? "", body: template.body };
  return (["header", "body"] as const).find(
    (part) =>
      template.variables.some((variable) => variable.part === part) &&
      [...fillText(texts[part], part, values)].length > LONGEST_PART[part],
  );
}

export function variableLabel({ part, name }: Variable): string {
  return `${{ header: "Header", body: "Body", button: "Button link" }[part]} {{${name}}}`;
}
