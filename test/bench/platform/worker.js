// The product's Worker as built, with the floor beside it and some routes that only a benchmark needs.
import { DurableObject } from "cloudflare:workers";
import product, { TableObject } from "../../../dist/worker/index.js";
import { countRows } from "../../fixtures/row-counter.js";
import { playSleepily } from "../../fixtures/sleepy-table.js";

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

  sleepy(plan) {
    return playSleepily(() => new TableObject(this.ctx, this.env), this.ctx.storage, plan);
  }

  /**
   * Plays a whole table on a clock that jumps by `paceMs` at each command, keeps it for `keptMs`,
   * and counts what it uses. Each command and alarm meets a new object, as after hibernation.
   */
  async paced({ table, commands, firstMove, paceMs, keptMs }) {
    const { storage } = this.ctx;
    const realNow = Date.now;
    let [now, alarm, alarms, setUp] = [Date.now(), null, 0, 0];
    Date.now = () => now;
    storage.getAlarm = async () => alarm;
    storage.setAlarm = async (time) => {
      alarm = time;
    };
    const counted = countRows(storage);
    const woken = () => new TableObject(this.ctx, this.env);
    const waitUntil = async (time) => {
      while (alarm !== null && alarm <= time) {
        [now, alarm] = [Math.max(now, alarm), null];
        alarms++;
        await woken().alarm();
      }
      now = time;
    };
    try {
      let object = woken();
      await object.create(JSON.stringify(table));
      for (const [index, [key, command]] of commands.entries()) {
        if (index === firstMove) setUp = counted().written;
        await waitUntil(now + paceMs);
        object = woken();
        const { status, body } = await object.command({ key, address: "" }, command);
        if (status !== 200) throw new Error(body);
        await storage.sync();
      }
      // Timers ring in order, so a table that has just ended is packed before this one does.
      await scheduler.wait(1);
      const playing = counted().written - setUp;
      // Each player's page fetches the record, for the ending.
      for (const key of new Set(commands.map(([sender]) => sender)))
        await new Response((await object.record(key, "")).body).text();
      await waitUntil(now + keptMs);
      return { ...counted(), playing, alarms, bytes: storage.sql.databaseSize };
    } finally {
      Date.now = realNow;
    }
  }
}

export default {
  async fetch(request, env, context) {
    const [, route, id] = new URL(request.url).pathname.split("/");
    if (route === "floor") return env.FLOORS.getByName(id).fetch(request);
    // A table with a known seed, so that its moves can be worked out beforehand.
    if (route === "seeded")
      return Response.json(await env.TABLES.getByName(id).create(await request.text()));
    if (route === "paced" || route === "sleepy")
      return Response.json(await env.TABLES.getByName(id)[route](await request.json()));
    if (route === "evict")
      return Response.json(
        await env.TABLES.getByName(id)
          .evict()
          .catch(() => true),
      );
    return product.fetch(request, env, context);
  },
};
