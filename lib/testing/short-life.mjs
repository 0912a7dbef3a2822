/**
 * Node's options for a process that lives for seconds. Optimising PGlite's WebAssembly would take longer than it
 * saves, and so would growing the heap step by step.
 */
export const SHORT_LIFE_OPTIONS = [
  "--liftoff-only",
  "--wasm-lazy-validation",
  "--min-semi-space-size=16",
  "--initial-old-space-size=128",
  "--single-threaded-gc",
];
