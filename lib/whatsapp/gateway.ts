import { z } from "zod";
import { Refusal } from "@/lib/access/refusal";
import { settings } from "@/lib/settings/settings";
import { withCountryCode } from "@/lib/values/phone";
import type { Provider, SendResult } from "./provider";
import { readTemplate } from "./read-template";
import { type Answer, ask, postJson, resultOfStatus } from "./request";
import type { Template } from "./template";

const PAGE_SIZE = 20;
const MOST_PAGES = 50;

const templatePage = z.object({ data: z.array(z.unknown()) });
const verdict = z.object({
  status: z.boolean().optional().catch(undefined),
  message: z.string().optional().catch(undefined),
});

function credentials(): Record<string, string> {
  const { GATEWAY_AUTH_KEY = "", GATEWAY_APP_KEY = "", GATEWAY_DEVICE_ID = "" } = settings();
  return { authkey: GATEWAY_AUTH_KEY, appkey: GATEWAY_APP_KEY, device_id: GATEWAY_DEVICE_ID };
}

function failureOf(answer: Answer): Exclude<SendResult, { kind: "accepted" }> {
  if (typeof answer === "string") return resultOfStatus(answer);
  const said = verdict.safeParse(answer.body).data;
  // The gateway can refuse with status false in a 200.
  const status = answer.status < 300 && said?.status === false ? 400 : answer.status;
  return resultOfStatus({ ...answer, status }, said?.message);
}

async function fetchPage(page: number): Promise<unknown[]> {
  const url = new URL(settings().GATEWAY_TEMPLATES_URL ?? "");
  const query = { ...credentials(), limit: PAGE_SIZE, ...(page > 1 && { page }) };
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  const answer = await ask(url);
  const listed = typeof answer === "string" ? undefined : templatePage.safeParse(answer.body).data?.data;
  if (!listed) throw new Refusal("unavailable", failureOf(answer).reason);
  return listed;
}

export const gatewayProvider: Provider = {
  name: "gateway",

  async listTemplates() {
    const templates = new Map<string, Template>();
    let previous = "";
    for (let page = 1; page <= MOST_PAGES; page++) {
      const listed = await fetchPage(page);
      for (const template of listed.map(readTemplate)) {
        if (template) templates.set(template.id, { ...template, marketing: null });
      }
      // A gateway that knows no pages gives the first one again.
      if (listed.length < PAGE_SIZE || JSON.stringify(listed) === previous) break;
      previous = JSON.stringify(listed);
    }
    return [...templates.values()];
  },

  async send({ phone, template, values, media }) {
    const answer = await postJson(settings().GATEWAY_SEND_URL ?? "", {
      ...credentials(),
      destination_number: withCountryCode(phone),
      template_id: template.id,
      variables: template.variables.map(({ key }) => values[key]),
      media: media?.reference ?? "",
    });
    const accepted = typeof answer !== "string" && verdict.safeParse(answer.body).data?.status;
    return accepted ? { kind: "accepted" } : failureOf(answer);
  },
};
