type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

/** Ctrl+S or Cmd+S. */
export function isSaveKey(event: KeyPress): boolean {
  if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return false;
  // A Hindi or Bengali layout puts another letter on the S key.
  return /^s$/i.test(event.key) || (event.code === "KeyS" && !/^[a-z]$/i.test(event.key));
}
