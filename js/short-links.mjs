// Fetches the puzzle of a short link, within limits. The page and its relay both do it this way.

/** With an id after it. The engine's `short_link.rs` has the same. */
export const PUZZLES = "https://sudokupad.app/api/puzzle/";

/** Where `whydoku-web` relays, beside the page. */
export const RELAY = "short-link";
/** A request to the relay must have this header, and the reply has it, with the outcome. */
export const RELAY_HEADER = "x-whydoku-relay";

export const MOST_SECONDS = 15;
/** The reader takes no longer line. */
export const MOST_MIB = 1;

/** @typedef {"found" | "missing" | "refused" | "slow" | "large"} Outcome */
/** @typedef {{ outcome: Outcome, text?: string, headers?: Headers }} Reply */

/**
 * Never rejects. It sends no cookie or referrer, and follows no redirect, which could lead anywhere.
 * @param {string | URL} address
 * @param {{ signal: AbortSignal, headers?: Record<string, string>, seconds?: number }} options
 * @returns {Promise<Reply>}
 */
export async function fetchReply(address, { signal, headers, seconds = MOST_SECONDS }) {
  const ending = new AbortController();
  const timer = setTimeout(() => ending.abort("slow"), seconds * 1000);
  signal.addEventListener("abort", () => ending.abort(), { signal: ending.signal });
  try {
    signal.throwIfAborted();
    const response = await fetch(address, {
      headers,
      signal: ending.signal,
      credentials: "omit",
      redirect: "error",
      referrerPolicy: "no-referrer",
    });
    return { headers: response.headers, ...(await contentOf(response)) };
  } catch {
    return { outcome: ending.signal.reason === "slow" ? "slow" : "refused" };
  } finally {
    clearTimeout(timer);
    ending.abort();
  }
}

/**
 * @param {Response} response
 * @returns {Promise<Reply>}
 */
async function contentOf({ ok, status, body }) {
  if (!ok || !body) return { outcome: status === 404 ? "missing" : "refused" };
  const [reader, pieces] = [body.getReader(), /** @type {BlobPart[]} */ ([])];
  for (let size = 0; size <= MOST_MIB << 20; ) {
    const { value } = await reader.read();
    if (!value) return { outcome: "found", text: await new Blob(pieces).text() };
    pieces.push(value);
    size += value.length;
  }
  return { outcome: "large" };
}
