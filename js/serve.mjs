import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const LOOPBACK = "127.0.0.1";

/** @param {number} port */
export const addressAt = (port) => `http://${LOOPBACK}:${port}/`;

/**
 * Serves the files in `folder` to this computer only, and resolves to the address.
 * @param {string} folder
 * @param {number} port
 * @param {import("sirv").RequestHandler} [relay] Sees each request first.
 * @returns {Promise<string>}
 */
export async function serve(folder, port, relay = (_request, _response, next) => next?.()) {
  // `dev` looks files up at each request, so a page that is built again is served at once.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) =>
    relay(request, response, () => files(request, response)),
  );
  await once(server.listen(port, LOOPBACK), "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return addressAt(bound.port);
}
