// Plain JavaScript, because Next reads this at every start and would have to compile TypeScript each time.

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  // An address can hold an agent's token.
  logging: false,
  // Compression would hold back event streams.
  compress: false,
  // The optimiser keeps a cache beside the installed package.
  images: { unoptimized: true },
  experimental: {
    // Every route would be in memory from the start, used or not.
    preloadEntriesOnStart: false,
    // The route cache would be written inside the installed package.
    isrFlushToDisk: false,
  },
  // `npm test` runs the type checker; a first `npm start` need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
