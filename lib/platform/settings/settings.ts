import { createECDH } from "node:crypto";
import path from "node:path";
import { z } from "zod";
import { passwordFault } from "@/lib/values/password";
import { LOG_LEVELS } from "./log-level";
import { checkProviderSettings, WHATSAPP_SETTINGS } from "./whatsapp";

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const inRange = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  return z.string().refine(inRange, `must be a whole number from ${min} to ${max}`).transform(Number);
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

function isUploadThingToken(token: string): boolean {
  try {
    const { apiKey, appId, regions } = JSON.parse(atob(token));
    return Boolean(apiKey && appId && regions[0]);
  } catch {
    return false;
  }
}

function isVapidPair(publicKey?: string, privateKey?: string): boolean {
  if (!publicKey || !privateKey) return publicKey === privateKey;
  try {
    const pair = createECDH("prime256v1");
    pair.setPrivateKey(privateKey, "base64url");
    return /^[\w-]{43}$/.test(privateKey) && pair.getPublicKey("base64url") === publicKey;
  } catch {
    return false;
  }
}

function isWithin(folder: string, parent: string): boolean {
  const way = path.relative(parent, folder);
  return way.split(path.sep)[0] !== ".." && !path.isAbsolute(way);
}

const schema = z
  .object({
    PORT: wholeNumber(0, 65_535).default(3000),
    HOST: z
      .union([z.ipv4(), z.ipv6(), z.hostname()], "must be an address such as 127.0.0.1 or 0.0.0.0")
      .default("127.0.0.1"),
    DATA_DIR: z
      .string()
      .default("./data")
      .transform((folder) => path.resolve(/* turbopackIgnore: true */ folder)),
    DATABASE_URL: z
      .url({
        protocol: /^postgres(ql)?$/,
        error: "must look like postgres://user:password@host:5432/database",
      })
      .optional(),
    TIME_ZONE: z
      .string()
      .refine(isTimeZone, "must be a time zone such as Asia/Kolkata")
      .default("Asia/Kolkata"),
    ADMIN_EMAIL: z.email({ pattern: z.regexes.html5Email, error: "must be an email address" }).optional(),
    ADMIN_PASSWORD: z
      .string()
      .superRefine((password, context) => {
        const fault = passwordFault(password);
        if (fault) context.addIssue(`is not accepted. ${fault}`);
      })
      .optional(),
    SESSION_SECRET: z.string().min(32, "must have at least 32 characters").optional(),
    UPLOADTHING_TOKEN: z
      .string()
      .refine(isUploadThingToken, "must be the token from UploadThing's dashboard, not its secret key")
      .optional(),
    BACKUP_KEEP: wholeNumber(0, 1000).default(7),
    BACKUP_COPY_DIR: z
      .string()
      .transform((folder) => path.resolve(/* turbopackIgnore: true */ folder))
      .optional(),
    LOG_LEVEL: z.enum(LOG_LEVELS, "must be info, warn or error").optional(),
    TRUST_PROXY: wholeNumber(0, 9).default(0),
    VAPID_PUBLIC_KEY: z.string().optional(),
    VAPID_PRIVATE_KEY: z.string().optional(),
    VAPID_SUBJECT: z
      .url({ protocol: /^(mailto|https)$/, error: "must be a mailto: or https: address" })
      .optional(),
    PUSH_HOSTS: z
      .string()
      .regex(
        /^[\w.-]+(:\d+)?(, *[\w.-]+(:\d+)?)*$/,
        "must be hosts with commas between, such as push.example.com",
      )
      .transform((hosts) => hosts.toLowerCase().split(/, */))
      .default([]),
    CRON_SECRET: z.string().min(16, "must have at least 16 characters").optional(),
    ...WHATSAPP_SETTINGS,
  })
  .superRefine(checkProviderSettings)
  .refine((all) => isVapidPair(all.VAPID_PUBLIC_KEY, all.VAPID_PRIVATE_KEY), {
    path: ["VAPID_PRIVATE_KEY"],
    error: "and VAPID_PUBLIC_KEY must be a pair from `npx web-push generate-vapid-keys`",
  })
  .refine((all) => !all.BACKUP_COPY_DIR || all.BACKUP_KEEP !== 0, {
    path: ["BACKUP_COPY_DIR"],
    error: "would get no backups, because BACKUP_KEEP is 0",
  })
  .refine((all) => !all.BACKUP_COPY_DIR || !isWithin(all.BACKUP_COPY_DIR, all.DATA_DIR), {
    path: ["BACKUP_COPY_DIR"],
    error: "must be outside DATA_DIR, or its backups would be lost with the data",
  })
  .refine((all) => !all.ADMIN_EMAIL || all.ADMIN_PASSWORD, {
    path: ["ADMIN_PASSWORD"],
    error: "must be set along with ADMIN_EMAIL",
  })
  .refine((all) => !all.ADMIN_PASSWORD || all.ADMIN_EMAIL, {
    path: ["ADMIN_EMAIL"],
    error: "must be set along with ADMIN_PASSWORD",
  });

export type Settings = z.infer<typeof schema>;

export const SETTING_NAMES = Object.keys(schema.shape);

export type Environment = Record<string, string | undefined>;

/** An empty setting counts as unset. The error names each wrong setting but never its value, which may be secret. */
export function readSettings(environment: Environment): Settings {
  const parsed = schema.safeParse(
    Object.fromEntries(SETTING_NAMES.map((name) => [name, environment[name] || undefined])),
  );
  if (parsed.success) return parsed.data;
  throw new Error(parsed.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}`).join("\n"));
}

let last: { source: string; settings: Settings } | undefined;

export function settings(): Settings {
  const source = SETTING_NAMES.map((name) => process.env[name]).join("\0");
  if (last?.source !== source) last = { source, settings: readSettings(process.env) };
  return last.settings;
}
