/** @type {import("next").NextConfig} */
const nextConfig = {
  poweredByHeader: false,
  // Existing API clients call `users/` and do not follow redirects.
  skipTrailingSlashRedirect: true,
  // `npm run typecheck` does this once; a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    serverActions: { bodySizeLimit: "4mb" },
  },
};

export default nextConfig;
