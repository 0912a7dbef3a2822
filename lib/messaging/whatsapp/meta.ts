import { z } from "zod";
import { Refusal } from "@/lib/platform/access/refusal";
import { settings } from "@/lib/platform/settings/settings";
import { withCountryCode } from "@/lib/values/phone";
import { metaFailure } from "./meta-errors";
import type { Provider, TemplateMessage } from "./provider";
import { readTemplates } from "./read-template";
import { type Answer, ask, postJson } from "./request";
import type { Variable } from "./template";

const MOST_PAGES = 200;

const templatePage = z.object({
  data: z.array(z.unknown()),
  paging: z.object({ next: z.url().optional() }).optional(),
});
const uploaded = z.object({ id: z.string() });
const accepted = z.object({ messages: z.array(z.object({ id: z.string() })).min(1) });

const authorisation = (): Record<string, string> => ({
  authorization: `Bearer ${settings().META_ACCESS_TOKEN}`,
});

const phoneUrl = (edge: string): string =>
  `${settings().META_API_URL}/${settings().META_PHONE_NUMBER_ID}/${edge}`;

function expectBody<Body>(answer: Answer, schema: z.ZodType<Body>): Body {
  const body = typeof answer === "string" ? undefined : schema.safeParse(answer.body).data;
  if (!body) throw new Refusal("unavailable", metaFailure(answer).reason);
  return body;
}

function componentsOf({ template, values, media }: TemplateMessage): object[] {
  const parameter = ({ key, name, part }: Variable): object => ({
    type: "text",
    text: part === "button" ? encodeURIComponent(values[key] ?? "") : values[key],
    ...(template.named && !/^\d+$/.test(name) && { parameter_name: name }),
  });
  const textsOf = (part: Variable["part"]): object[] =>
    template.variables.filter((variable) => variable.part === part).map(parameter);
  const kind = template.headerMedia?.kind;
  const file = { id: media?.reference, ...(kind === "document" && { filename: media?.name }) };
  return [
    { type: "header", parameters: kind ? [{ type: kind, [kind]: file }] : textsOf("header") },
    { type: "body", parameters: textsOf("body") },
    ...template.variables
      .filter((variable) => variable.part === "button")
      .map((each) => ({
        type: "button",
        sub_type: "url",
        index: String(each.button),
        parameters: [parameter(each)],
      })),
  ].filter(({ parameters }) => parameters.length > 0);
}

export const metaProvider: Provider = {
  name: "meta",

  async listTemplates() {
    const { META_API_URL, META_BUSINESS_ACCOUNT_ID } = settings();
    const url = new URL(`${META_API_URL}/${META_BUSINESS_ACCOUNT_ID}/message_templates?limit=20`);
    const listed: unknown[] = [];
    for (let page = 0; page < MOST_PAGES; page++) {
      const { data, paging } = expectBody(await ask(url, { headers: authorisation() }), templatePage);
      listed.push(...data);
      if (!paging?.next) return readTemplates(listed);
      // Only the cursor is taken, so that the token goes nowhere but to the address in the settings.
      url.search = new URL(paging.next).search;
    }
    throw new Refusal("unavailable", "Meta's list of templates does not end");
  },

  async uploadMedia(file) {
    const body = new FormData();
    body.set("messaging_product", "whatsapp");
    body.set("type", file.type);
    body.set("file", file);
    return expectBody(
      await ask(phoneUrl("media"), { method: "POST", headers: authorisation(), body }),
      uploaded,
    ).id;
  },

  async send(message) {
    const { name, language } = message.template;
    const body = {
      messaging_product: "whatsapp",
      to: `+${withCountryCode(message.phone)}`,
      type: "template",
      template: { name, language: { code: language }, components: componentsOf(message) },
    };
    const answer = await postJson(phoneUrl("messages"), body, authorisation());
    const receipt =
      typeof answer === "string" ? undefined : accepted.safeParse(answer.body).data?.messages[0]?.id;
    return receipt ? { kind: "accepted", receipt } : metaFailure(answer);
  },
};
