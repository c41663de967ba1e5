// What scripts/build.ts puts in.

/** Each game's catalogue, questions and schema, as JSON. */
declare const BOOKS: string;
/** The source of the engine's worker. */
declare const WORKER: string;
/** The files to keep for use offline, as JSON. */
declare const FILES: string;
