import { z } from "zod";
import { Refusal } from "@/lib/platform/access/refusal";
import { settings } from "@/lib/platform/settings/settings";
import { withCountryCode } from "@/lib/values/phone";
import type { Failure, Provider } from "./provider";
import { readTemplates } from "./read-template";
import { type Answer, ask, postJson, quote, resultOfStatus } from "./request";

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

function failureOf(answer: Answer): Failure {
  if (typeof answer === "string") return resultOfStatus(answer);
  const said = verdict.safeParse(answer.body).data;
  // A bare server error leaves it open whether the message left. With status false, it did not.
  if (answer.status >= 500 && said?.status === false) {
    const reason = `The provider had a temporary fault: ${quote(said.message ?? String(answer.status))}`;
    return { kind: "later", reason, everyone: false, afterSeconds: answer.retryAfter };
  }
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
    const all: unknown[] = [];
    let previous = "";
    for (let page = 1; page <= MOST_PAGES; page++) {
      const listed = await fetchPage(page);
      // A gateway that knows no pages gives the first one again.
      if (JSON.stringify(listed) === previous) break;
      all.push(...listed);
      if (listed.length < PAGE_SIZE) break;
      previous = JSON.stringify(listed);
    }
    return readTemplates(all).map((template) => ({ ...template, marketing: null }));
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
