import { runDurableObjectAlarm } from "cloudflare:test";
import { expect, test } from "vitest";
import { digest } from "#shared/engine/chance.ts";
import { GAMES } from "#shared/games/registry.ts";
import { keyOf, rehearse } from "#test/fixtures/rehearsal.ts";
import { countRows } from "#test/fixtures/row-counter.js";
import { holdClock, inStorage, newKey, stubOf } from "./kit.ts";

const SECONDS_A_MOVE = 5;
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
    const rows = await inStorage(id, () => counted().written);
    expect(rows / moves.length).toBeGreaterThanOrEqual(1);
    expect(rows / moves.length).toBeLessThanOrEqual(clock ? 1.2 : 1);
    console.log(
      `${game}, clock ${JSON.stringify(clock)}: ${(rows / moves.length).toFixed(2)} rows a move`,
    );
  },
);
