// SudokuPad may refuse other sites' pages, so `whydoku-web` asks it on behalf of its own.

import { fetchReply, RELAY, RELAY_HEADER } from "./short-links.mjs";

/** No part starts with a dot, and nothing is escaped, so an id cannot lead out of its folder. */
const ID = /^(?=.{1,200}$)[\w~-][\w.~-]*(\/[\w~-][\w.~-]*)*$/;

/**
 * Another site's page cannot send the header without a leave that is never given, nor this host's
 * name by pointing its own at this computer.
 * @param {import("node:http").IncomingMessage} request
 */
const isFromOwnPage = ({ method, headers }) =>
  method === "GET" &&
  RELAY_HEADER in headers &&
  /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "") &&
  (headers["sec-fetch-site"] ?? "same-origin") === "same-origin";

/**
 * Answers `/short-link?id=ID` with the text at `puzzles` + ID, and leaves all else to `next`.
 * @param {string} puzzles
 * @param {number} [seconds]
 * @returns {import("sirv").RequestHandler}
 */
export const relayTo = (puzzles, seconds) => async (request, response, next) => {
  const [path, query] = (request.url ?? "").split("?");
  if (path !== `/${RELAY}`) return next?.();
  const id = new URLSearchParams(query).get("id") ?? "";
  if (!isFromOwnPage(request)) return void response.writeHead(403).end();
  if (!ID.test(id)) return void response.writeHead(400).end();
  const asking = new AbortController();
  response.on("close", () => asking.abort());
  const { outcome, text } = await fetchReply(puzzles + id, { signal: asking.signal, seconds });
  const headers = {
    [RELAY_HEADER]: outcome,
    "content-type": "text/plain; charset=utf-8",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  };
  response.writeHead(outcome === "found" ? 200 : 502, headers).end(text);
};
