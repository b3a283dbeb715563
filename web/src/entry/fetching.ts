/** A short link's puzzle, from SudokuPad. This is the only request that the page makes of another host. */
import { fetchReply, type Outcome, PUZZLES, RELAY, RELAY_HEADER } from "#short-links";

/** How each of SudokuPad's forms starts. Anything else, such as a page of excuses, may hold digits too. */
const PUZZLE_START = /^\s*(scl|ctc|scf|fpuz|N4Ig|\{)/;

/** Nothing, unless `whydoku-web` serves the page. No other computer is told what is asked for. */
async function relayed(address: string, signal: AbortSignal) {
  if (!["127.0.0.1", "localhost"].includes(location.hostname)) return undefined;
  const query = new URLSearchParams({ id: address.slice(PUZZLES.length) });
  const options = { signal, headers: { [RELAY_HEADER]: "1" } };
  const { outcome, text, headers } = await fetchReply(`${RELAY}?${query}`, options);
  const told = outcome === "slow" ? outcome : headers?.get(RELAY_HEADER);
  return told ? { outcome: told as Outcome, text } : undefined;
}

export type FetchFault = Exclude<Outcome, "found"> | "junk";

export async function fetchPuzzle(
  address: string,
  signal: AbortSignal,
): Promise<{ text: string } | { fault: FetchFault }> {
  const { outcome, text = "" } =
    (await relayed(address, signal)) ?? (await fetchReply(address, { signal }));
  signal.throwIfAborted();
  if (outcome !== "found") return { fault: outcome };
  return PUZZLE_START.test(text) ? { text } : { fault: "junk" };
}
