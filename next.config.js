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
    // A built page does not echo its address, and two wrong guesses in a row would reload it and close the open forms.
    optimisticRouting: false,
    // A request costs the browser more than the bytes that a small chunk would save.
    turbopackChunking: { minChunkSize: 200_000, maxMergeChunkSize: 600_000, maxChunkSize: 900_000 },
  },
  // `npm test` runs the type checker; a first `npm start` need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
