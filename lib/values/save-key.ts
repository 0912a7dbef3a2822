/** Not `randomUUID`, which browsers offer only over HTTPS, and an office's own server may not have it. */
export function newSaveKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
