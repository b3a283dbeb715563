/** New puzzles. The next one is always made ahead, so that asking for it takes no time. */
import { create } from "zustand";
import type { Puzzle } from "../engine/puzzle";
import { messageOf } from "../engine/useAnswer";
import { currentRoute, navigate } from "../route/route";
import { setting, useSetting } from "../storage/setting";
import { call } from "./engine";
import { puzzleFields } from "./link";
import { Order } from "./order";
import { onOwnPath } from "./way";

export const orderChoice = setting("order", Order, { size: 9, kind: "easy" });
export const useOrder = () => useSetting(orderChoice)[0];

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

interface Spare {
  order: string;
  puzzle: Promise<Puzzle>;
  controller: AbortController;
}

let spare: Spare | undefined;

function prepare(): Spare {
  const order = orderChoice.get();
  if (spare?.order === JSON.stringify(order)) return spare;
  spare?.controller.abort();
  const controller = new AbortController();
  const puzzle = call("make", [order, randomSeed()], { lane: "make", signal: controller.signal });
  // A failure is reported to whoever takes the puzzle.
  puzzle.catch(() => {});
  spare = { order: JSON.stringify(order), puzzle, controller };
  return spare;
}

/** Keeps a puzzle of the chosen kind ready, until the function that it returns is called. */
export function prepareNextPuzzle() {
  prepare();
  return orderChoice.subscribe(prepare);
}

/** The puzzle that someone is waiting for, or why it did not come. */
export const useMaking = create<{ wait?: AbortController; error?: string }>(() => ({}));

export function stopWaiting() {
  useMaking.getState().wait?.abort();
  useMaking.setState({}, true);
}

/**
 * Shows progress while `work` runs, and then opens what it made, unless the wait was cancelled or
 * another puzzle was opened meanwhile.
 */
export async function waitFor<Made>(
  work: (signal: AbortSignal) => Promise<Made>,
  open: (made: Made) => void,
) {
  stopWaiting();
  const wait = new AbortController();
  const { puzzle } = currentRoute();
  useMaking.setState({ wait });
  try {
    const made = await work(wait.signal);
    if (wait.signal.aborted) return;
    useMaking.setState({}, true);
    if (currentRoute().puzzle === puzzle) open(made);
  } catch (error) {
    if (!wait.signal.aborted) useMaking.setState({ error: messageOf(error) }, true);
  }
}

/** The prepared puzzle. It is used up only if someone is still waiting when it is ready. */
async function takeSpare(signal: AbortSignal): Promise<Puzzle> {
  const taken = prepare();
  await Promise.allSettled([taken.puzzle]);
  signal.throwIfAborted();
  // The order changed meanwhile.
  if (spare !== taken) return takeSpare(signal);
  spare = undefined;
  prepare();
  return taken.puzzle;
}

/** Opens a new puzzle in the current view if that shows one, with the same solver. */
export function openNewPuzzle() {
  void waitFor(takeSpare, (puzzle) => {
    const { view: from, solver, solvers } = currentRoute();
    const view = from === "learn" ? "play" : from;
    // The teaching solvers take only classics.
    const searches = puzzle.rules ? {} : { solver, solvers };
    const stays = view === "play" || (view === "algorithms" && !puzzle.rules);
    navigate(onOwnPath({ view: stays ? view : undefined, ...puzzleFields(puzzle), ...searches }));
  });
}

/** Gives a puzzle to a link that has none, unless the function that it returns is called first. */
export function openFirstPuzzle() {
  const asked = currentRoute();
  void waitFor(takeSpare, (puzzle) => {
    if (currentRoute() === asked)
      navigate(onOwnPath({ ...asked, ...puzzleFields(puzzle) }), { replace: true });
  });
  return stopWaiting;
}
