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
  // The gateway gives a button's text alone.
  buttons: z
    .array(z.object({ type: word.nullish(), text: z.string().nullish(), url: z.string().nullish() }))
    .nullish(),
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

type Listed = z.output<typeof listed>;

const PARTS = ["header", "body", "footer", "buttons"];
const HEADERS = ["text", ...Object.keys(HEADER_MEDIA)];
const BUTTONS = ["quick_reply", "url", "phone_number"];

/** Each once, and numbered ones in their order, whatever their order in the text. */
function namesIn(text?: string | null): string[] {
  const names = new Set([...(text ?? "").matchAll(PLACEHOLDER)].map((match) => match[1] as string));
  return [...names].sort((a, b) => Number(a) - Number(b) || 0);
}

function whyUnusable({ status, components }: Listed): string | undefined {
  if (status !== "approved") return `It is not approved: its status is ${status}.`;
  const format = components.find(({ type }) => type === "header")?.format ?? "text";
  const buttons = components.flatMap((each) => each.buttons ?? []);
  const part =
    components.find(({ type }) => !PARTS.includes(type))?.type ??
    buttons.find(({ type }) => type && !BUTTONS.includes(type))?.type?.concat(" button") ??
    (HEADERS.includes(format) ? undefined : `${format} header`);
  return part && `Callbook cannot fill its ${part}.`;
}

function toTemplate(data: Listed): Template {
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
    buttons: buttons.map(({ text, type }) => text ?? type ?? "Button"),
    variables,
    unusable: whyUnusable(data)?.replaceAll("_", " ") ?? null,
  };
}

/** Stands in the grid for an entry that is no template, so that it does not go missing without a word. */
function unreadable(raw: unknown, position: number, error: z.ZodError): Template {
  const name = listed.pick({ name: true }).safeParse(raw).data?.name ?? "Unnamed template";
  const blank = listed.parse({ id: `unreadable-${position}`, name, category: "", components: [] });
  const part = String(error.issues[0]?.path[0] ?? "details");
  return {
    ...toTemplate(blank),
    unusable: `Callbook cannot read the ${part} that the provider gave for it.`,
  };
}

/** Reads templates in WhatsApp's own shape: each once, and the usable ones first. */
export function readTemplates(list: unknown[]): Template[] {
  const templates = list.map((raw, position) => {
    const { data, error } = listed.safeParse(raw);
    return error ? unreadable(raw, position, error) : toTemplate(data);
  });
  const distinct = new Map(templates.map((template) => [template.id, template]));
  return [...distinct.values()].sort((a, b) => Number(a.unusable !== null) - Number(b.unusable !== null));
}
