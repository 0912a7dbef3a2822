import path from "node:path";
import { parseArgs } from "node:util";

/** The options given, by their names with the dashes. A switch has an empty value. */
export type Flags = Map<string, string>;

export type Syntax = {
  name: string;
  parameters: string[];
  /** Each option with what it does. One that takes a value names it, as in `--from DAY`. */
  flags?: Record<string, string>;
};

export function formOf({ name, parameters, flags }: Syntax): string {
  return ["callbook", name, ...parameters, ...(flags ? ["[OPTIONS]"] : [])].join(" ");
}

export function readArguments(syntax: Syntax, args: string[]): { values: string[]; flags: Flags } {
  function mistake(what: string): never {
    throw new Error(`${what}\nUsage: ${formOf(syntax)}\nFor more, run: callbook ${syntax.name} --help`);
  }
  const options = new Map(
    Object.keys(syntax.flags ?? {}).map((flag) => {
      const [name = "", value] = flag.slice("--".length).split(" ");
      return [name, { type: value ? "string" : "boolean" } as const];
    }),
  );
  const parsed = parseArgs({ args, options: Object.fromEntries(options), strict: false, tokens: true });
  const flags: Flags = new Map();
  for (const token of parsed.tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const type = options.get(name)?.type ?? mistake(`There is no option "${rawName}".`);
    const isNextOption = !inlineValue && value?.startsWith("--");
    if (type === "string" && (!value?.trim() || isNextOption)) mistake(`${rawName} needs a value.`);
    if (type === "boolean" && value !== undefined) mistake(`${rawName} takes no value.`);
    if (flags.has(rawName)) mistake(`${rawName} can be given only once.`);
    flags.set(rawName, value ?? "");
  }
  const values = parsed.positionals;
  const missing = syntax.parameters.find((_, index) => !values[index]);
  if (missing) mistake(`${missing} is missing.`);
  if (values.length > syntax.parameters.length) mistake(`"${values.at(-1)}" was not expected.`);
  return { values, flags };
}

/** A closing slash, which asks for a folder, is kept. */
export function typedPath(file: string): string {
  // `npm run callbook` moves to the checkout, and notes where it was typed. Another script's note is not ours.
  const typedIn = process.env.npm_lifecycle_event === "callbook" ? process.env.INIT_CWD : undefined;
  return path.resolve(typedIn ?? "", file) + (/[\\/]$/.test(file) ? path.sep : "");
}
