type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

/** Ctrl or Cmd with this capital's key. */
export function isShortcut(event: KeyPress, letter: string): boolean {
  if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return false;
  // A Hindi or Bengali layout puts another letter on the key.
  return /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() === letter : event.code === `Key${letter}`;
}

export function isSaveKey(event: KeyPress): boolean {
  return isShortcut(event, "S");
}
