import { runDurableObjectAlarm } from "cloudflare:test";
import { expect, test, vi } from "vitest";
import { digest } from "#shared/engine/chance.ts";
import { GAMES } from "#shared/games/registry.ts";
import { keyOf, rehearse } from "#test/fixtures/rehearsal.ts";
import { countRows } from "#test/fixtures/row-counter.js";
import { holdClock, inStorage, newKey, stubOf } from "./kit.ts";

const SECONDS_A_MOVE = 5;
/** The journal is dropped and made again, with one row. */
const ROWS_TO_PACK = 3;
const isPacked = ({ sql }) => sql.exec("SELECT seq FROM log").toArray().length === 1;
const cases = ["raid", "harmone"].flatMap((id) => [
  [id, null],
  [id, { seconds: 90 }],
]);

test.each(cases)(
  "a whole game of %s with the clock %j writes at most 1.2 rows a move",
  async (game, clock) => {
    const wait = holdClock();
    const { table, seating, moves } = rehearse(GAMES.get(game), { clock });
    const id = newKey();
    const stub = stubOf(id);
    const send = async ({ seat, command }) =>
      expect(
        (await stub.command({ key: digest(keyOf(seat)), address: id }, JSON.stringify(command)))
          .status,
      ).toBe(200);
    await stub.create(JSON.stringify({ ...table, id, touched: Date.now() }));
    for (const command of seating) await send(command);

    const counted = await inStorage(id, countRows);
    for (const move of moves) {
      wait(SECONDS_A_MOVE * 1000);
      const alarm = await inStorage(id, (storage) => storage.getAlarm());
      if (alarm <= Date.now()) await runDurableObjectAlarm(stub);
      await send(move);
    }
    expect(JSON.parse((await stub.snapshot(null)).body).status).toBe("finished");
    await vi.waitUntil(async () => await inStorage(id, isPacked), { timeout: 30_000 });
    const rows = await inStorage(id, () => counted().written);
    expect(rows / moves.length).toBeGreaterThanOrEqual(1);
    expect(rows / moves.length).toBeLessThanOrEqual(1.2);
    if (!clock) expect(rows).toBe(moves.length + ROWS_TO_PACK);
    console.log(
      `${game}, clock ${JSON.stringify(clock)}: ${(rows / moves.length).toFixed(2)} rows a move`,
    );
  },
);
