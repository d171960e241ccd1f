/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  allowedDevOrigins: ["127.0.0.1"],
  agentRules: false,
  experimental: { agentUpgrade: false },
  // `npm test` checks the types. Checking them again would slow every first start.
  typescript: { ignoreBuildErrors: true },
};

export default config;
