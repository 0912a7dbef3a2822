/** @type {import("next").NextConfig} */
const nextConfig = {
  poweredByHeader: false,
  // Existing API clients call `users/` and do not follow redirects.
  skipTrailingSlashRedirect: true,
  // `npm run typecheck` does this once; a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    // Every first start waits for the build, and nothing reads its source maps.
    turbopackSourceMaps: false,
    serverActions: { bodySizeLimit: "4mb" },
  },
};

export default nextConfig;
