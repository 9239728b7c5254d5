import { expect, test } from "vitest";
import { optionsOf } from "#shared/engine/presets.ts";
import { GAMES } from "#shared/games/registry.ts";
import { boundOf } from "#shared/table/bound.ts";
import { rehearse } from "#test/fixtures/rehearsal.ts";
import { inStorage, stored } from "./kit.ts";

/** Options that make a game far longer than its presets do. */
const LONG = { hogwarts: [{ id: "long adult", options: { length: "long", mode: "adult" } }] };

const cases = [...GAMES.values()].flatMap((game) =>
  [...game.presets, ...(LONG[game.id] ?? [])].map((preset) => ({ game, preset })),
);

test.each(cases)(
  "a table of $game.id has room for ten $preset.id games at its most seats",
  async ({ game, preset }) => {
    const options = optionsOf(game, preset);
    const request = { options, seats: game.seats(options).max, clock: { seconds: 90 } };
    const { keeper, rows, seats } = rehearse(game, request);
    expect(keeper.table).toMatchObject({ status: "finished", spent: false });
    const { id } = await stored(rows, seats);
    const bytes = await inStorage(id, ({ sql }) => sql.databaseSize);
    expect(10 * rows.length).toBeLessThanOrEqual(boundOf(game).rows);
    expect(10 * bytes).toBeLessThanOrEqual(boundOf(game).bytes);
  },
);
