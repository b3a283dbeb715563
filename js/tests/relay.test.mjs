// The relay of `whydoku-web`, against a stand-in for SudokuPad on loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { after, beforeEach, test } from "node:test";
import { relayTo } from "../relay.mjs";
import { RELAY_HEADER } from "../short-links.mjs";

async function listening(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  after(() => server.close().closeAllConnections());
  return Object.assign(server, { origin: `http://127.0.0.1:${server.address().port}` });
}

const asked = [];
beforeEach(() => asked.splice(0));

function flood(response) {
  while (response.write("x".repeat(1 << 16)));
  response.once("drain", () => flood(response));
}

const REPLIES = {
  gone: (response) => response.writeHead(404).end("Not found"),
  barred: (response) => response.writeHead(403).end(),
  broken: (response) => response.destroy(),
  moved: (response) => response.writeHead(302, { location: "/elsewhere" }).end(),
  endless: flood,
  silent: () => {},
  halting: (response) => response.write("scl"),
};
const standIn = await listening(({ url, headers }, response) => {
  asked.push({ url, cookie: headers.cookie });
  const reply = REPLIES[url.split("/").at(-1)];
  if (reply) reply(response);
  else response.writeHead(200, { "content-type": "text/html", "set-cookie": "a=b" }).end("scl…");
});

function relayWaiting(seconds) {
  const relay = relayTo(`${standIn.origin}/api/puzzle/`, seconds);
  return listening((request, response) => relay(request, response, () => response.end("a file")));
}
const [patient, hasty] = [await relayWaiting(600), await relayWaiting(0.05)];

const OWN = { [RELAY_HEADER]: "1" };
const send = (id, { relay = patient, headers = OWN, method } = {}) =>
  request(`${relay.origin}/short-link?id=${id}`, { headers, method }).end();

async function ask(id, options) {
  const [reply] = await once(send(id, options), "response");
  const { statusCode: status, headers } = reply;
  return { status, headers, outcome: headers[RELAY_HEADER], text: await text(reply) };
}

test("a reply is passed on as plain text, with no cookie either way", async () => {
  const { outcome, text, headers } = await ask("a-setter%2Fno.2", {
    headers: { ...OWN, cookie: "mine=1" },
  });
  assert.deepEqual([outcome, text], ["found", "scl…"]);
  assert.deepEqual(asked, [{ url: "/api/puzzle/a-setter/no.2", cookie: undefined }]);
  assert.match(headers["content-type"], /^text\/plain/);
  assert.ok(!headers["set-cookie"] && !headers["access-control-allow-origin"]);
  assert.equal(await (await fetch(`${patient.origin}/short-links`)).text(), "a file");
});

test("each failure is named, and a redirect is not followed", async () => {
  const outcomes = { gone: "missing", barred: "refused", broken: "refused", moved: "refused" };
  for (const [id, outcome] of Object.entries({ ...outcomes, endless: "large" })) {
    const reply = await ask(id);
    assert.deepEqual([reply.outcome, reply.status, reply.text], [outcome, 502, ""], id);
  }
  assert.ok(asked.every(({ url }) => url.startsWith("/api/puzzle/")));
  for (const id of ["silent", "halting"])
    assert.equal((await ask(id, { relay: hasty })).outcome, "slow");
});

test("a fetch ends when the page cancels it", async () => {
  const sent = send("silent").on("error", () => {});
  const [, waiting] = await once(standIn, "request");
  sent.destroy();
  await once(waiting, "close");
  assert.equal(waiting.writableEnded, false);
});

test("an id cannot lead to another address", async () => {
  const ids = ["", "..", "a/../../b", "./a", "/a", "a//b", "%2e%2e/a", "a\\b", "a?b", "a#b", "a\n"];
  for (const id of [...ids, `${standIn.origin}/a`, "a".repeat(201)])
    assert.equal((await ask(encodeURIComponent(id))).status, 400, id);
  assert.deepEqual(asked, []);
});

test("no other site's page can use it", async () => {
  for (const options of [
    { headers: {} },
    { headers: { ...OWN, "sec-fetch-site": "cross-site" } },
    { headers: { ...OWN, "sec-fetch-site": "same-site" } },
    { headers: { ...OWN, host: "localhost.invalid" } },
    { method: "OPTIONS" },
    { method: "POST" },
  ])
    assert.equal((await ask("a", options)).status, 403, JSON.stringify(options));
  assert.deepEqual(asked, []);
});
