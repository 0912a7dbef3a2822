import { z } from "zod";
import { HEADER_MEDIA, type MediaKind, PLACEHOLDER, type Template, type Variable } from "./template";

const word = z.string().toLowerCase();

const component = z.object({
  type: word,
  format: word.nullish(),
  text: z.string().nullish(),
  example: z
    .object({ header_handle: z.array(z.url({ protocol: /^https?$/ })) })
    .nullable()
    .catch(null),
  buttons: z.array(z.object({ type: word, text: z.string().nullish(), url: z.string().nullish() })).nullish(),
});

const listed = z.object({
  id: z.union([z.string(), z.number()]).transform(String),
  name: z.string(),
  language: z.string().catch(""),
  status: word.catch("approved"),
  category: word.catch("marketing"),
  parameter_format: word.catch("positional"),
  components: z.array(component),
});

const PARTS = ["header", "body", "footer", "buttons"];
const HEADERS = ["text", ...Object.keys(HEADER_MEDIA)];
const BUTTONS = ["quick_reply", "url", "phone_number"];

/** Each once, and numbered ones in their order, whatever their order in the text. */
function namesIn(text?: string | null): string[] {
  const names = new Set([...(text ?? "").matchAll(PLACEHOLDER)].map((match) => match[1] as string));
  return [...names].sort((a, b) => Number(a) - Number(b) || 0);
}

/** Reads a template in WhatsApp's own shape. Null for one that is not approved, or is no template. */
export function readTemplate(raw: unknown): Template | null {
  const { data } = listed.safeParse(raw);
  if (data?.status !== "approved") return null;
  const [header, body, footer, buttonRow] = PARTS.map((part) =>
    data.components.find(({ type }) => type === part),
  );
  const buttons = buttonRow?.buttons ?? [];
  const format = header?.format ?? "text";
  const variables: Variable[] = [
    ...namesIn(header?.text).map((name) => ({ key: `header.${name}`, part: "header" as const, name })),
    ...namesIn(body?.text).map((name) => ({ key: `body.${name}`, part: "body" as const, name })),
    ...buttons.flatMap(({ url }, button) =>
      namesIn(url).map((name) => ({ key: `button${button}.${name}`, part: "button" as const, name, button })),
    ),
  ];
  const unsupported =
    data.components.find(({ type }) => !PARTS.includes(type))?.type ??
    buttons.find(({ type }) => !BUTTONS.includes(type))?.type.concat(" button") ??
    (HEADERS.includes(format) ? null : `${format} header`);
  return {
    id: data.id,
    name: data.name,
    language: data.language,
    marketing: data.category === "marketing",
    named: data.parameter_format === "named",
    headerText: header?.text ?? null,
    headerMedia: Object.hasOwn(HEADER_MEDIA, format)
      ? { kind: format as MediaKind, example: header?.example?.header_handle[0] ?? null }
      : null,
    body: body?.text ?? "",
    footer: footer?.text ?? null,
    buttons: buttons.map(({ text, type }) => text ?? type),
    variables,
    unsupported: unsupported?.replaceAll("_", " ") ?? null,
  };
}
