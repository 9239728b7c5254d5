import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { nextTabSeed, seedCrypto } from "#test/browser/luck.ts";
import { installProbe } from "./probe.ts";

const PROBE = "/probe.js";
const STORED = { animation: "none", doubleTaps: "off", muted: true, language: "en" };
const usedPorts = new Set();

/** Listens at an origin that the browser has never seen, so that it has nothing stored there. */
export async function listenAfresh(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  if (!usedPorts.has(port)) {
    usedPorts.add(port);
    return port;
  }
  await once(server.close(), "close");
  return listenAfresh(server);
}

/**
 * The site, with the probe added to each page. WebKit's driver can neither run a script before a
 * page's own nor hear its errors, so a relay does both. All else passes unchanged.
 */
export async function relaySite(server) {
  const upstream = { host: "127.0.0.1", port: new URL(server.origin).port };
  const seed = nextTabSeed();
  const site = { faults: [], requests: [], sockets: [], serviceWorker: false, delayOf() {} };

  const probe = () => {
    const settings = { stored: STORED, reportTo: PROBE, serviceWorker: site.serviceWorker };
    return `(${seedCrypto})(${seed}); (${installProbe})(${JSON.stringify(settings)});`;
  };
  const relay = createServer(async (asked, reply) => {
    const { method, url: path } = asked;
    if (path === PROBE) {
      if (method === "POST") site.faults.push(await text(asked));
      return reply.writeHead(200, { "Content-Type": "text/javascript" }).end(probe());
    }
    site.requests.push(`${method} ${path}`);
    await site.delayOf(path);
    const headers = { ...asked.headers, "accept-encoding": "identity" };
    const onward = request({ ...upstream, method, path, headers, agent: false }, async (answer) => {
      const { "content-length": _, connection: __, ...kept } = answer.headers;
      reply.writeHead(answer.statusCode, kept);
      if (!kept["content-type"]?.startsWith("text/html")) return answer.pipe(reply);
      reply.end((await text(answer)).replace("<head>", `<head><script src="${PROBE}"></script>`));
    });
    asked.pipe(onward).on("error", () => reply.destroy());
  });
  // A connection that is closed just as the browser reuses it would lose a request.
  relay.keepAliveTimeout = 0;
  relay.on("upgrade", ({ method, url, headers }, socket) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const onward = connect(upstream);
    onward.write(`${method} ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    socket.pipe(onward).pipe(socket);
    socket.on("error", () => {}).on("close", () => onward.destroy());
    onward.on("error", () => socket.destroy());
    site.sockets.push(socket);
  });

  return Object.assign(site, {
    origin: `http://127.0.0.1:${await listenAfresh(relay)}`,
    close() {
      relay.close();
      relay.closeAllConnections();
      for (const socket of site.sockets) socket.destroy();
    },
  });
}
