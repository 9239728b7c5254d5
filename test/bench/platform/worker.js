// The product's Worker as built, with the floor beside it and some routes that only a benchmark needs.
import { DurableObject } from "cloudflare:workers";
import product, { TableObject } from "../../../dist/worker/index.js";

export { DeskObject } from "../../../dist/worker/index.js";

/** The least that any table could do: store a message as one row, and send it to every socket. */
export class Floor extends DurableObject {
  fetch() {
    this.ctx.storage.sql.exec(
      "CREATE TABLE IF NOT EXISTS log (seq INTEGER PRIMARY KEY, entry TEXT)",
    );
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  webSocketMessage(_socket, message) {
    this.ctx.storage.sql.exec("INSERT INTO log (entry) VALUES (?)", message);
    for (const socket of this.ctx.getWebSockets()) socket.send(message);
  }

  webSocketClose(socket) {
    socket.close(1000);
  }
}

export class Table extends TableObject {
  evict() {
    this.ctx.abort();
  }

  /** Plays a whole table on a clock that jumps by `paceMs` at each command, and counts its writes. */
  async paced({ table, commands, firstMove, paceMs }) {
    const { storage } = this.ctx;
    const [exec, realNow] = [storage.sql.exec.bind(storage.sql), Date.now];
    const used = { rows: 0, setUp: 0, alarms: 0 };
    let [now, alarm] = [Date.now(), Infinity];
    Date.now = () => now;
    storage.sql.exec = (...args) => {
      const cursor = exec(...args);
      used.rows += cursor.rowsWritten;
      return cursor;
    };
    storage.setAlarm = async (time) => {
      used.rows++;
      alarm = time;
    };
    await this.create(JSON.stringify(table));
    for (const [index, [key, command]] of commands.entries()) {
      if (index === firstMove) used.setUp = used.rows;
      now += paceMs;
      if (alarm <= now) {
        used.alarms++;
        await this.alarm();
      }
      const { status, body } = await this.command({ key, address: "" }, command);
      if (status !== 200) throw new Error(body);
      await storage.sync();
    }
    Date.now = realNow;
    return used;
  }
}

export default {
  async fetch(request, env, context) {
    const [, route, id] = new URL(request.url).pathname.split("/");
    if (route === "floor") return env.FLOORS.getByName(id).fetch(request);
    // A table with a known seed, so that its moves can be worked out beforehand.
    if (route === "seeded")
      return Response.json(await env.TABLES.getByName(id).create(await request.text()));
    if (route === "paced")
      return Response.json(await env.TABLES.getByName(id).paced(await request.json()));
    if (route === "evict")
      return Response.json(
        await env.TABLES.getByName(id)
          .evict()
          .catch(() => true),
      );
    return product.fetch(request, env, context);
  },
};
