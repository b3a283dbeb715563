// What stands between a caller and a WebAssembly module.

import { Excess, plainData } from "./plain-data.js";

/** A message may quote an argument, which may be huge. */
const LONGEST_MESSAGE = 1500;

/**
 * Makes an export safe from any argument. `prepare` makes of an argument something that runs no code.
 * @typedef {<Args extends unknown[], Result>(
 *   call: (...args: Args) => Result,
 *   prepare?: (argument: unknown) => unknown,
 * ) => (...args: Args) => Result} Guard
 */

/**
 * @param {() => void} requireReady
 * @param {() => void} restart Gives the module fresh memory.
 * @param {(place: number, fault: string, detail: string) => string} unreadableArgument In its words.
 * @returns {Guard}
 */
export function guardOf(requireReady, restart, unreadableArgument) {
  /** Whether a call was cut short, which leaves the module's stack and memory in disorder. */
  let isDamaged = false;
  const repair = () => {
    restart();
    isDamaged = false;
  };
  return (call, prepare = plainData) => {
    const arity = call.length;
    return (...args) => {
      requireReady();
      // Only those that it reads: `puzzles.map(solve)` passes the whole list too.
      const failure = prepareEach(args, arity, prepare);
      if (isDamaged) repair();
      try {
        if (!failure) return call(...args);
        const { place, fault, detail, cause } = failure;
        throw new Error(unreadableArgument(place, fault, detail), { cause });
      } catch (error) {
        // The engine refuses with a plain Error, after it has returned. All else broke through it.
        // With no stack left even that test may throw, so the worse is assumed first.
        isDamaged = true;
        isDamaged = !(error instanceof Error && error.name === "Error");
        throw isDamaged ? breakdown(error) : shortened(/** @type {Error} */ (error));
      }
    };
  };
}

/**
 * Prepares the first `count` arguments in place, and tells of the first that cannot be.
 * @param {unknown[]} args
 * @param {number} count
 * @param {(argument: unknown) => unknown} prepare
 * @returns {{ place: number, fault: string, detail: string, cause: unknown } | undefined}
 */
function prepareEach(args, count, prepare) {
  for (let at = 0; at < count; at++) {
    try {
      args[at] = prepare(args[at]);
    } catch (cause) {
      const failure = { place: at + 1, fault: "other", detail: "", cause };
      if (cause instanceof Excess) return { ...failure, fault: cause.of, detail: `${cause.most}` };
      if (!(cause instanceof Error)) return failure;
      return { ...failure, fault: "error", detail: `${cause.message}`.slice(0, LONGEST_MESSAGE) };
    }
  }
  return undefined;
}

/**
 * @param {unknown} cause
 * @returns {Error}
 */
function breakdown(cause) {
  return new Error("the engine ran out of room or failed; later calls are not affected", { cause });
}

/**
 * @param {Error} error
 * @returns {Error}
 */
function shortened(error) {
  if (error.message.length <= LONGEST_MESSAGE) return error;
  const [start, end] = [error.message.slice(0, 200), error.message.slice(-200)];
  return new Error(`${start}…${end}`);
}
