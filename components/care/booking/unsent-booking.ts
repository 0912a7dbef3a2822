import { keepInTab, readFromTab } from "@/components/client/tab-storage";

const KEY = "callbook:unsent-booking";

type Values = Record<string, string>;

/** Keeps a booking that could not be sent, so that it outlives a reload. Null forgets it. */
export function keepUnsent(values: Values | null): void {
  keepInTab(KEY, values);
}

export function restoreUnsent(form: HTMLFormElement): void {
  try {
    for (const [name, value] of Object.entries(readFromTab<Values>(KEY) ?? {})) {
      const control = form.elements.namedItem(name) as HTMLInputElement;
      if (control.type === "checkbox") control.checked = true;
      else control.value = value;
    }
  } catch {
    keepUnsent(null);
  }
}
