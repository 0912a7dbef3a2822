const KEY = "callbook:unsent-booking";

type Values = Record<string, string>;

/** Keeps a booking that could not be sent in this tab's storage, where it outlives a reload. Null forgets it. */
export function keepUnsent(values: Values | null): void {
  try {
    if (values) sessionStorage.setItem(KEY, JSON.stringify(values));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Storage is full or switched off, and the form still holds what was typed.
  }
}

export function restoreUnsent(form: HTMLFormElement): void {
  try {
    const values: Values = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    for (const [name, value] of Object.entries(values)) {
      const control = form.elements.namedItem(name) as HTMLInputElement;
      if (control.type === "checkbox") control.checked = true;
      else control.value = value;
    }
  } catch {
    keepUnsent(null);
  }
}
