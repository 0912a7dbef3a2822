import { UPDATE_KINDS } from "@/lib/messaging/updates/update";
import { numberedWording } from "@/lib/messaging/updates/words";

/** For the stand-in: a template of our own wording for each kind, under the kind's name. */
export const UPDATE_TEMPLATES = Object.fromEntries(UPDATE_KINDS.map((kind) => [kind, numberedWording(kind)]));

/** A message that either stand-in received, as its template and then its values. */
export function gistOf({ template, template_id, variables }): string[] {
  if (!template) return [template_id, ...variables];
  return [
    template.name,
    ...template.components.flatMap(({ parameters }) => parameters.map(({ text }) => text)),
  ];
}

/** A time zone in which it is now this hour, since updates keep to the business's clocks. */
export function zoneAt(hour: number): string {
  const ahead = ((hour - new Date().getUTCHours() + 36) % 24) - 12;
  return `Etc/GMT${ahead > 0 ? "-" : "+"}${Math.abs(ahead)}`;
}
