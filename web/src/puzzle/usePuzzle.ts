import { useMemo } from "react";
import { useRoute } from "../route/route";
import { type LinkedPuzzle, readPuzzle } from "./link";

/** The puzzle in the link. A broken link throws, and the shell says what is wrong with it. */
export function usePuzzle(): LinkedPuzzle | undefined {
  const { puzzle, rules, alphabet, placed, eliminated, pencil } = useRoute();
  return useMemo(
    () => readPuzzle({ puzzle, rules, alphabet, placed, eliminated, pencil }),
    [puzzle, rules, alphabet, placed, eliminated, pencil],
  );
}
