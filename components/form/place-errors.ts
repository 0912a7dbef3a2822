import { get } from "react-hook-form";
import type { FieldErrors, Problem } from "@/lib/platform/access/refusal";

/** An operation may take the form's values under a key of its own, as in `values.lines.2.price`. */
function nameIn(values: object, path: string): string | undefined {
  const steps = path.split(".");
  return steps.map((_, from) => steps.slice(from).join(".")).find((name) => get(values, name) !== undefined);
}

/** The server's errors by the names of the form's fields. One that fits no field is left out. */
export function placeErrors({ paths, fields }: Problem, values: object): FieldErrors {
  const placed: FieldErrors = {};
  for (const [path, message] of Object.entries(paths ?? fields ?? {})) {
    const name = nameIn(values, path);
    if (name) placed[name] ??= message;
  }
  return placed;
}
