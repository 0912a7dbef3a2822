import { inArray } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { templateKinds } from "@/db/schema/broadcasts";
import { currentProvider } from "@/lib/messaging/whatsapp/current-provider";
import type { Provider } from "@/lib/messaging/whatsapp/provider";
import type { Template } from "@/lib/messaging/whatsapp/template";
import { procedure, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { templateIdInput } from "./inputs";

export function requireProvider(): Provider {
  const provider = currentProvider();
  if (!provider) throw new Refusal("conflict", "No WhatsApp provider is set up, so nothing can be sent.");
  return provider;
}

function wordingOf({ name, headerText, body }: Template): string {
  return JSON.stringify([name, headerText, body]);
}

/** Gives the gateway's templates the kinds that admins chose. Meta classes its own. */
export async function withKinds(db: Db, provider: Provider, templates: Template[]): Promise<Template[]> {
  if (provider.name !== "gateway") return templates;
  const ids = templates.map(({ id }) => id);
  const kinds = await db.select().from(templateKinds).where(inArray(templateKinds.templateId, ids));
  return templates.map((template) => {
    const kind = kinds.find(
      (each) => each.templateId === template.id && each.wording === wordingOf(template),
    );
    return { ...template, marketing: kind?.marketing ?? null };
  });
}

async function currentTemplates(db: Db, provider: Provider): Promise<Template[]> {
  return withKinds(db, provider, await provider.listTemplates());
}

/** The template, and so its class, comes from the provider and never from the browser. */
export async function usableTemplate(db: Db, provider: Provider, id: string): Promise<Template> {
  const template = (await currentTemplates(db, provider)).find((each) => each.id === id);
  if (!template) throw new Refusal("notFound", "The provider no longer has that template. Choose another.");
  if (template.unusable) throw new Refusal("invalid", `That template cannot be sent. ${template.unusable}`);
  return template;
}

export const listTemplates = query({
  roles: ["admin"],
  input: z.object({}),
  run: async ({ db }): Promise<Template[]> => currentTemplates(db, requireProvider()),
});

/** Holds for every admin, until one changes it or the template's wording changes. */
export const setTemplateKind = procedure({
  roles: ["admin"],
  input: z.object({ templateId: templateIdInput, marketing: z.boolean("Must be true or false") }),
  async run({ db, input: { templateId, marketing } }): Promise<void> {
    const provider = requireProvider();
    if (provider.name !== "gateway")
      throw new Refusal("conflict", "Meta decides the kind of its own templates.");
    const kind = { marketing, wording: wordingOf(await usableTemplate(db, provider, templateId)) };
    await db
      .insert(templateKinds)
      .values({ templateId, ...kind })
      .onConflictDoUpdate({ target: templateKinds.templateId, set: kind });
  },
});
