import { z } from "zod";

const address = z.url({ protocol: /^https?$/, error: "must be an https address" });
const key = z
  .string()
  .regex(/^[!-~]+$/, "must have no spaces or accented letters")
  .optional();
const metaId = z.string().regex(/^\d+$/, "must be the numeric id from Meta's dashboard").optional();

export const WHATSAPP_SETTINGS = {
  WHATSAPP_PROVIDER: z.enum(["meta", "gateway"], "must be meta or gateway").optional(),
  META_ACCESS_TOKEN: key,
  META_PHONE_NUMBER_ID: metaId,
  META_BUSINESS_ACCOUNT_ID: metaId,
  META_APP_SECRET: key,
  META_VERIFY_TOKEN: key,
  META_API_URL: address
    .transform((url) => url.replace(/\/+$/, ""))
    .default("https://graph.facebook.com/v23.0"),
  GATEWAY_TEMPLATES_URL: address.optional(),
  GATEWAY_SEND_URL: address.optional(),
  GATEWAY_AUTH_KEY: key,
  GATEWAY_APP_KEY: key,
  GATEWAY_DEVICE_ID: key,
};

const NEEDED = {
  meta: ["META_ACCESS_TOKEN", "META_PHONE_NUMBER_ID", "META_BUSINESS_ACCOUNT_ID"],
  gateway: [
    "GATEWAY_TEMPLATES_URL",
    "GATEWAY_SEND_URL",
    "GATEWAY_AUTH_KEY",
    "GATEWAY_APP_KEY",
    "GATEWAY_DEVICE_ID",
  ],
} as const;

type WhatsAppSettings = z.output<z.ZodObject<typeof WHATSAPP_SETTINGS>>;

export function checkProviderSettings(all: WhatsAppSettings, context: z.RefinementCtx): void {
  const provider = all.WHATSAPP_PROVIDER;
  for (const name of (provider && NEEDED[provider]) ?? []) {
    const message = `must be set when WHATSAPP_PROVIDER is ${provider}`;
    if (!all[name]) context.addIssue({ code: "custom", path: [name], message });
  }
}
