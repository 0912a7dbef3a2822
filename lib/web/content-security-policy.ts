// This runs in middleware, which cannot load lib/platform/settings, so it reads the environment itself.

/** Where WhatsApp keeps the example pictures of templates. */
const TEMPLATE_PICTURES = "https://*.whatsapp.net https://*.fbcdn.net";

/** React's development build evaluates code to show where an error arose. */
const DEV_SCRIPTS = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";

/** The one page that may compile WebAssembly, to read barcodes. It must be opened by a full load to get its policy. */
const SCANNING_PAGE = "/engineer";

/** The host that a browser sends files straight to, as UploadThing's SDK works it out. */
function uploadOrigin(): string {
  const { UPLOADTHING_TOKEN: token, UPLOADTHING_INGEST_URL: address } = process.env;
  if (!token) return "";
  try {
    if (address) return new URL(address).origin;
    return `https://*.${JSON.parse(atob(token)).ingestHost ?? "ingest.uploadthing.com"}`;
  } catch {
    // The settings check names a wrong token.
    return "";
  }
}

/** A page's policy, with a new nonce. Next reads it from the request and marks its own inline scripts with it. */
export function pagePolicy(pathname: string): string {
  const nonce = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(18))));
  const wasm = pathname === SCANNING_PAGE ? " 'wasm-unsafe-eval'" : "";
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${wasm}${DEV_SCRIPTS}`,
    // Toasts, dialogs and charts write styles as they run.
    "style-src 'self' 'unsafe-inline'",
    `img-src 'self' blob: data: ${TEMPLATE_PICTURES}`,
    "media-src 'self' blob:",
    `connect-src 'self' ${uploadOrigin()}`.trim(),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
