import type { NextConfig } from "next";

const config: NextConfig = {
  poweredByHeader: false,
  devIndicators: false,
  // Compression would hold back event streams.
  compress: false,
  // `npm test` runs the type checker; a first `npm start` need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
