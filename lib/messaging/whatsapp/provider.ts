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

export type Failure =
  /** It did not leave, and may go later. `everyone` says that other recipients must wait too. */
  | { kind: "later"; reason: string; everyone: boolean; afterSeconds?: number }
  /** It must not be tried again for `afterSeconds`. */
  | { kind: "refused"; reason: string; afterSeconds?: number }
  /** `fault` lies with the account or the template, so every recipient would meet it. */
  | { kind: "stoppedOffers" | "fault" | "uncertain"; reason: string };

export type SendResult = { kind: "accepted"; receipt?: string } | Failure;

export type Provider = {
  name: ProviderName;
  /** The usable ones come first. A failure is a `Refusal` that says why. */
  listTemplates: () => Promise<Template[]>;
  uploadMedia?: (file: File) => Promise<string>;
  send: (message: TemplateMessage) => Promise<SendResult>;
};
