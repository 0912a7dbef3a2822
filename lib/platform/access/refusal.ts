export type RefusalKind =
  | "invalid"
  | "unauthenticated"
  | "forbidden"
  | "notFound"
  | "conflict"
  | "tooLarge"
  | "throttled"
  | "unavailable";

export type FieldErrors = Record<string, string>;

/** A refusal as plain data, which can cross to the browser. */
export type Problem = {
  kind: RefusalKind | "fault";
  message: string;
  fields?: FieldErrors;
  /** The same errors by their whole paths, such as `lines.2.price`, when one of them is inside a list. */
  paths?: FieldErrors;
  /** Facts that let a screen offer a way forward. The subject that refuses declares their type. */
  detail?: unknown;
};

/** An expected failure whose message is written for the user. Any other error is a fault. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(kind: RefusalKind, message: string, extra: Pick<Problem, "fields" | "paths" | "detail"> = {}) {
    super(message);
    this.name = "Refusal";
    this.problem = { kind, message, ...extra };
  }

  static onField(kind: RefusalKind, field: string, message: string, detail?: unknown): Refusal {
    return new Refusal(kind, message, { fields: { [field]: message }, detail });
  }
}

/** By name, because each bundle has its own copy of the class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}
