import { describe, expect, test } from "vitest";
import { LISTINGS } from "#client/games/registry.ts";
import { forcedMove } from "#client/tabletop/forced-move.ts";
import { seeded } from "#shared/engine/chance.ts";
import { copyState } from "#shared/engine/json.ts";
import { range } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { waitsOf } from "#test/bench/waits.ts";
import { audit as alphabetAudit } from "#test/fixtures/alphabet/audit.ts";
import { client as alphabet } from "#test/fixtures/alphabet/client/index.tsx";
import { positionsOf } from "#test/fixtures/positions.ts";

const OTHER_DEALS = 12;

/** The types of move that play themselves here, but would not with other hidden cards. */
function telltales(client, audit) {
  const { game } = client;
  const chance = seeded("other deals");
  const found = new Set();
  for (const preset of game.presets) {
    const played = positionsOf(game, `telltale ${preset.id}`, { options: optionsOf(game, preset) });
    for (const { state, seat, view, moves } of played) {
      const forced = forcedMove(client, view, moves);
      for (const _deal of range(forced && audit.reshuffle ? OTHER_DEALS : 0)) {
        const twin = copyState(state);
        audit.reshuffle(twin, null, chance);
        const other = game.view(twin, seat);
        if (!forcedMove(client, other, game.moves(other))) found.add(forced.type);
      }
    }
  }
  return [...found];
}

const clients = await Promise.all(LISTINGS.map(async ({ id, load }) => [id, await load()]));

describe.each(clients)("%s", (id, client) => {
  test("a move that plays itself gives no secret away", async () => {
    expect(telltales(client, (await import(`../audits/${id}.ts`)).audit)).toEqual([]);
  });

  test("the beats keep a person waiting 6 s between turns, and 12 s nine times in ten", () => {
    const { median, ninth } = waitsOf(client, { games: 8, seed: "test" });
    expect(median).toBeLessThanOrEqual(6);
    expect(ninth).toBeLessThanOrEqual(12);
  });
});

test("a draw that plays itself for want of a card is found to give the hand away", () => {
  expect(telltales({ ...alphabet, awaitsTap: () => false }, alphabetAudit)).toEqual(["draw"]);
  expect(telltales(alphabet, alphabetAudit)).toEqual([]);
});
