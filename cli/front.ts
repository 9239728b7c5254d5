import {
  Agent,
  createServer,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  request,
  type Server,
} from "node:http";
import { isIP } from "node:net";
import { type Duplex, pipeline } from "node:stream";

/** Miniflare obeys its own `MF-` headers, whoever sends them. The others concern one hop only. */
const NOT_PASSED_ON = /^(mf-.*|connection|keep-alive|upgrade|expect)$/;
/** Under workerd's five seconds, so that no request is sent on a connection that it is closing. */
const IDLE_MS = 2000;
const HEADER_BYTES = 128 * 1024;

export interface FrontSettings {
  /** The loopback port of workerd, once it is up. */
  inner(): Promise<number>;
  /** The header, in lower case, in which a proxy gives the client's address. */
  trustedHeader: string | undefined;
}

/** A proxy adds the address that it sees to the end of a list. The rest is the client's own word. */
function addressOf({ headers, socket }: IncomingMessage, trustedHeader = ""): string {
  const given = String(headers[trustedHeader]).split(",").at(-1)?.trim() ?? "";
  const address = isIP(given) ? given : (socket.remoteAddress ?? "unknown");
  return address.replace(/^::ffff:(?=\d+\.)/i, "");
}

/** Behind a proxy that ends HTTPS, the Worker must still write `https` in its links and its policy. */
function publicUrl({ headers, url }: IncomingMessage): OutgoingHttpHeaders {
  const address = `https://${headers.host}${url}`;
  const isSecure = headers["x-forwarded-proto"] === "https" && url?.startsWith("/");
  return isSecure && URL.canParse(address) ? { "mf-original-url": address } : {};
}

function headOf(firstLine: string, { headersDistinct }: IncomingMessage, without = ""): Buffer {
  const lines = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    name === without ? [] : values.map((value) => `${name}: ${value}`),
  );
  return Buffer.from([firstLine, ...lines, "", ""].join("\r\n"), "latin1");
}

function statusLine({ statusCode, statusMessage }: IncomingMessage): string {
  return `HTTP/1.1 ${statusCode} ${statusMessage}`;
}

/**
 * Stands where Cloudflare's edge would, and tells the Worker who is calling. Miniflare alone keeps
 * a `CF-Connecting-IP` that the client wrote, with which anyone could pass every limit.
 */
export function createFront({ inner, trustedHeader }: FrontSettings): Server {
  const agent = new Agent({ keepAlive: true, timeout: IDLE_MS });
  const forward = async (from: IncomingMessage, more: OutgoingHttpHeaders = {}) => {
    const passed = Object.entries(from.headers).filter(([name]) => !NOT_PASSED_ON.test(name));
    const headers = {
      ...Object.fromEntries(passed),
      ...more,
      ...(trustedHeader && publicUrl(from)),
      "cf-connecting-ip": addressOf(from, trustedHeader),
    };
    const { method, url: path } = from;
    return request({ host: "127.0.0.1", port: await inner(), agent, method, path, headers });
  };

  const tunnel = async (from: IncomingMessage, client: Duplex): Promise<void> => {
    const to = await forward(from, { connection: "Upgrade", upgrade: "websocket" });
    to.on("error", () => client.destroy());
    to.on("upgrade", (answer, worker, early) => {
      worker.setTimeout(0).setNoDelay();
      client.write(Buffer.concat([headOf(statusLine(answer), answer), early]));
      pipeline(client, worker, () => undefined);
      pipeline(worker, client, () => client.destroy());
    });
    to.on("response", (answer) => {
      client.write(headOf(statusLine(answer), answer, "transfer-encoding"));
      pipeline(answer, client, () => client.destroy());
    });
    to.end();
  };

  const server = createServer({ maxHeaderSize: HEADER_BYTES }, async (from, reply) => {
    const fail = (): void => {
      if (!reply.headersSent) reply.writeHead(502, { connection: "close" }).end();
    };
    const to = await forward(from).catch(fail);
    if (!to) return;
    to.on("error", fail);
    to.on("response", (answer) => {
      reply.writeHead(answer.statusCode ?? 502, answer.headers);
      pipeline(answer, reply, () => undefined);
    });
    reply.on("close", () => {
      if (to.writableEnded && reply.writableEnded) return;
      to.destroy();
      from.resume();
    });
    from.pipe(to);
  });

  return server.on("upgrade", (from, client, early) => {
    client.on("error", () => client.destroy());
    client.unshift(early);
    if (from.headers.upgrade?.toLowerCase() === "websocket") {
      tunnel(from, client).catch(() => client.destroy());
      return;
    }
    // Some clients offer HTTP/2 with every request. It is read again, as if they had not.
    client.unshift(headOf(`${from.method} ${from.url} HTTP/1.1`, from, "upgrade"));
    server.emit("connection", client);
  });
}
