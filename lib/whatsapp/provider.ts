import type { Template, Values } from "./template";

export type ProviderName = "meta" | "gateway";

/** `reference` is the id of an upload, or a public link where the provider takes no uploads. */
export type HeaderMedia = { reference: string; name: string };

export type TemplateMessage = {
  phone: string;
  template: Template;
  values: Values;
  media: HeaderMedia | null;
};

export type SendResult =
  | { kind: "accepted"; receipt?: string }
  /** It did not leave, and may go later. `everyone` says that other recipients must wait too. */
  | { kind: "later"; reason: string; everyone: boolean; afterSeconds?: number }
  /** `fault` lies with the account or the template, so every recipient would meet it. */
  | { kind: "refused" | "optedOut" | "fault" | "uncertain"; reason: string };

export type Provider = {
  name: ProviderName;
  /** The approved ones. A failure is a `Refusal` that says why. */
  listTemplates: () => Promise<Template[]>;
  uploadMedia?: (file: File) => Promise<string>;
  send: (message: TemplateMessage) => Promise<SendResult>;
};
