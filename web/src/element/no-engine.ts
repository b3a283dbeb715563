/** Stands for the engine in the one-file script, which has none. */
export const isAbsent = true;
