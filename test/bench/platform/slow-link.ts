import { once } from "node:events";
import { connect, createServer } from "node:net";

const PACKET_BYTES = 1460;

/** One direction of the link. Its connections take turns, a packet each, as TCP tends to. */
function lane(link, rateOf, onArrival = () => undefined) {
  const flows = new Set();
  let freeAt = 0;
  let timer = null;
  const pump = () => {
    timer = null;
    while (flows.size > 0 && freeAt <= performance.now()) {
      const [flow] = flows;
      const packet = flow.packets.shift();
      flows.delete(flow);
      if (flow.packets.length > 0) flows.add(flow);
      freeAt += (1000 * (packet?.length ?? 0)) / rateOf(link.shape);
      const due = freeAt + link.shape.roundTripMs / 2;
      flow.arrived = flow.arrived.then(async () => {
        while (performance.now() < due)
          await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
        // What was on its way to an earlier visit is no part of this one.
        if (flow.to.destroyed) return;
        if (!packet) return flow.to.end();
        flow.to.write(packet);
        onArrival(packet.length);
      });
    }
    if (flows.size > 0) timer = setTimeout(pump, freeAt - performance.now());
  };
  return (from, to) => {
    const flow = { to, packets: [], arrived: Promise.resolve() };
    const queue = (packets) => {
      if (flows.size === 0) freeAt = Math.max(freeAt, performance.now());
      flow.packets.push(...packets);
      flows.add(flow);
      if (!timer) pump();
    };
    from.on("data", (chunk) => {
      const length = Math.ceil(chunk.length / PACKET_BYTES);
      const cut = (_, n) => chunk.subarray(n * PACKET_BYTES, (n + 1) * PACKET_BYTES);
      queue(Array.from({ length }, cut));
    });
    from.on("close", () => queue([null]));
  };
}

export const UNSHAPED = { downBytes: Infinity, upBytes: Infinity, roundTripMs: 0 };

/**
 * A loopback relay whose connections share one narrow link, of the `shape` that it has at the time.
 * A new connection first waits a round trip, for TCP's handshake. Slow start and losses are left out.
 */
export async function startSlowLink(port) {
  const sockets = new Set();
  /** `arrivals` holds the time and size of each packet that has reached the client. */
  const link = { shape: UNSHAPED, arrivals: [] };
  const up = lane(link, ({ upBytes }) => upBytes);
  const down = lane(
    link,
    ({ downBytes }) => downBytes,
    (bytes) => link.arrivals.push({ at: Date.now(), bytes }),
  );
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const socket of [near, far]) sockets.add(socket.on("error", () => undefined));
    down(far, near);
    setTimeout(() => up(near, far), link.shape.roundTripMs);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  };
  return Object.assign(link, {
    port: server.address().port,
    cut,
    close() {
      cut();
      server.close();
    },
  });
}
