/** "12 kB", "3.4 MB", "1.2 GB". */
export function formatSize(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

/**
 * A limit as it is published. One in megabytes is enforced with a little to spare, for a form's own bytes and for
 * the larger megabyte that Windows shows, so it is rounded down to its first digit.
 */
export function formatLimit(bytes: number): string {
  if (bytes < 1e6) return formatSize(bytes);
  const step = 10 ** Math.floor(Math.log10(bytes));
  return `${(bytes - (bytes % step)) / 1e6} MB`;
}
