/** Whether a new status starts with its "closes the call" switch on. */
export function closesByDefault(statusName: string): boolean {
  return /^(closed?|completed|cancel|cancelled)$/i.test(statusName);
}
