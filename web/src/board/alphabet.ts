import type { Alphabet } from "#wasm";

const SYMBOLS: Record<Alphabet, readonly string[]> = {
  "1-G": [..."123456789ABCDEFG"],
  "0-F": [..."0123456789ABCDEF"],
  "A-P": [..."ABCDEFGHIJKLMNOP"],
  "1-16": Array.from({ length: 16 }, (_, at) => String(at + 1)),
};

export const isAlphabet = (name: string): name is Alphabet => Object.hasOwn(SYMBOLS, name);

/** The usual one first. */
export const ALPHABETS = Object.keys(SYMBOLS).filter(isAlphabet);

/** How a digit, from 1, is written. */
export const symbolOf = (digit: number, alphabet: Alphabet = "1-G") =>
  SYMBOLS[alphabet][digit - 1] ?? "";

/** A board's symbols in short, such as `1–9, A–G`. */
export function symbolRange(size: number, alphabet: Alphabet = "1-G"): string {
  const symbols = SYMBOLS[alphabet].slice(0, size);
  const runs = [/\d/, /\D/].map((kind) => symbols.filter((symbol) => kind.test(symbol)));
  return runs.flatMap((run) => (run.length > 0 ? `${run[0]}–${run.at(-1)}` : [])).join(", ");
}

/** The digit that a key types, or 0. With numbers, the keys A to G type 10 to 16. */
export function digitOf(key: string, size: number, alphabet: Alphabet = "1-G"): number {
  const digit = SYMBOLS[alphabet === "1-16" ? "1-G" : alphabet].indexOf(key.toUpperCase()) + 1;
  return digit <= size ? digit : 0;
}

/** The line form as one value a cell, 0 for empty. */
export const fromLine = (line: string) => [...line].map((symbol) => digitOf(symbol, 16));

export const toLine = (digits: readonly number[]) =>
  digits.map((digit) => symbolOf(digit) || ".").join("");
