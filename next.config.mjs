/** @type {import("next").NextConfig} */
const nextConfig = {
  poweredByHeader: false,
  // Existing API clients call `users/` and do not follow redirects.
  skipTrailingSlashRedirect: true,
  // `npm run typecheck` does this once; a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  // A tracking address is its own key, so it must reach no search engine and no other site.
  headers: async () => [
    {
      source: "/track/:token*",
      headers: [
        { key: "Referrer-Policy", value: "no-referrer" },
        { key: "X-Robots-Tag", value: "noindex, nofollow" },
      ],
    },
  ],
  experimental: {
    // Every first start waits for the build, and nothing reads its source maps.
    turbopackSourceMaps: false,
    serverActions: { bodySizeLimit: "4mb" },
  },
};

export default nextConfig;
