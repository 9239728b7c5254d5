import { execFileSync } from "node:child_process";
import { createHash, createPublicKey } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { createSecureServer } from "node:http2";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";

const ONE_HOP = /^(:.*|connection|keep-alive|transfer-encoding)$/;
const passedOn = (headers) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !ONE_HOP.test(name)));

/** A key and its certificate, in one text. */
function selfSigned() {
  const command =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -days 1 -subj /CN=127.0.0.1";
  return execFileSync("openssl", command.split(" "), { stdio: "pipe" });
}

/**
 * Stands where Cloudflare's edge would, before a server on loopback: TLS 1.3, HTTP/2, hashed assets
 * from memory, and each socket on a connection of its own. Bodies stay as the server compressed them.
 */
export async function startEdge(port) {
  const pem = selfSigned();
  const assets = new Map();
  /** When each request came, sockets included. */
  const requests = [];

  const fetchInner = async ({ method, url: path, authority, headers }, body) => {
    const sent = { ...passedOn(headers), host: authority };
    const to = request({ host: "127.0.0.1", port, method, path, headers: sent, agent: false });
    const [answer] = await once(to.end(body), "response");
    return { answer, body: await buffer(answer) };
  };
  const relay = async (from, reply) => {
    requests.push({ at: Date.now(), path: from.url });
    const isAsset = from.url.startsWith("/assets/") && !from.headers["if-none-match"];
    const found = (isAsset && assets.get(from.url)) || (await fetchInner(from, await buffer(from)));
    if (isAsset) assets.set(from.url, found);
    reply.writeHead(found.answer.statusCode, passedOn(found.answer.headers)).end(found.body);
  };
  const options = { key: pem, cert: pem, allowHTTP1: true, noDelay: true };
  const server = createSecureServer(options, (from, reply) =>
    relay(from, reply).catch(() => reply.destroy()),
  );
  server.on("upgrade", ({ url, headers }, near) => {
    requests.push({ at: Date.now(), path: url });
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    far.write([`GET ${url} HTTP/1.1`, ...lines, "", ""].join("\r\n"));
    near.pipe(far).pipe(near);
    near.on("error", () => undefined).on("close", () => far.destroy());
    far.on("error", () => near.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const key = createPublicKey(pem).export({ type: "spki", format: "der" });
  return {
    port: server.address().port,
    requests,
    /** Has Chromium trust this one key. It would cache nothing from a site whose errors it only ignores. */
    flag: `--ignore-certificate-errors-spki-list=${createHash("sha256").update(key).digest("base64")}`,
    close: () => server.close(),
  };
}
