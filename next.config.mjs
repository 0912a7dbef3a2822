/** @param {Record<string, string>} values @returns {{ key: string, value: string }[]} */
const headerList = (values) => Object.entries(values).map(([key, value]) => ({ key, value }));

/** The API is also served without Next, under these same headers. */
export const SAFETY_HEADERS = {
  always: {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(self), microphone=(), geolocation=(), payment=(), usb=()",
  },
  policy: {
    "Content-Security-Policy":
      "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  },
  overHttps: { "Strict-Transport-Security": "max-age=31536000" },
};

/** @type {import("next").NextConfig} */
const nextConfig = {
  poweredByHeader: false,
  // Existing API clients call `users/` and do not follow redirects.
  skipTrailingSlashRedirect: true,
  // Nothing uses the image optimiser, so its route is closed.
  images: { unoptimized: true },
  // Thumbnails load sharp past the bundler, so a serverless host must be told to deploy it and what it needs.
  outputFileTracingIncludes: { "/media/*": ["./node_modules/{sharp,@img,detect-libc,semver}/**/*"] },
  // `npm run typecheck` does this once; a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Where two rules set one header, the later wins.
  headers: async () => [
    { source: "/:path*", headers: headerList(SAFETY_HEADERS.always) },
    {
      // Workers run under this policy. Middleware replaces it on a page, and an uploaded file brings its own.
      source: "/((?!media/|banners/).*)",
      headers: headerList(SAFETY_HEADERS.policy),
    },
    {
      source: "/:path*",
      has: [{ type: "header", key: "x-forwarded-proto", value: "https.*" }],
      headers: headerList(SAFETY_HEADERS.overHttps),
    },
    { source: "/icon.svg", headers: headerList({ "Cache-Control": "public, max-age=86400" }) },
    // The API hands a banner's address to other apps.
    { source: "/banners/:id", headers: headerList({ "Cross-Origin-Resource-Policy": "cross-origin" }) },
    {
      // Each of these addresses is its own key, so it must reach no search engine and no other site.
      source: "/:page(track|estimate|bill|receipt)/:token*",
      headers: headerList({ "Referrer-Policy": "no-referrer", "X-Robots-Tag": "noindex, nofollow" }),
    },
  ],
  experimental: {
    // Every first start waits for the build, and nothing reads its source maps.
    turbopackSourceMaps: false,
    // The package's folder may be read-only, and nothing that Callbook keeps belongs there.
    isrFlushToDisk: false,
    serverActions: { bodySizeLimit: "4mb" },
  },
};

export default nextConfig;
