import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "valibot";
import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { GAMES } from "#shared/games/registry.ts";
import { recordSchema } from "#shared/protocol/record.ts";
import { FORMAT } from "#shared/table/formats.ts";
import { verify } from "#shared/table/verify.ts";
import { Caller } from "#test/fixtures/caller.ts";
import { storedFixtures } from "#test/fixtures/stored.ts";
import { scratch, serve } from "./kit.ts";

const fixtures = storedFixtures();

const verdictOn = (game, { rules }) => ({
  result: rules === game.rules ? "verified" : "not_replayed",
});

test("every game has a fixture of today's format and rules", () => {
  const names = [...GAMES.values()].map(
    ({ id, rules }) => `format-${FORMAT}/${id}-rules-${rules}.json.gz`,
  );
  expect(fixtures.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
});

test.each(fixtures)("the record in $name is read, and holds", ({ record }) => {
  const game = GAMES.get(record.game);
  expect(verify(game, parse(recordSchema, record))).toEqual(verdictOn(game, record));
});

test.each(fixtures)(
  "the table in $name opens as it was left, and plays on",
  async ({ name, table }) => {
    const { id, keys, seen, files } = table;
    const data = scratch();
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(data, path)), { recursive: true });
      writeFileSync(join(data, path), bytes, "base64");
    }
    const server = await serve({ data, env: { IDLE_TABLE_DAYS: "36500" } });
    const opened = new Caller(server.origin).known(id, keys);
    const game = GAMES.get(seen.game);
    const { status, seats, you, commitment } = seen;
    // Moving to today's format is one update, and may add fields.
    const seq = seen.seq + (name.startsWith(`format-${FORMAT}/`) ? 0 : 1);
    const kept = seen.rules === game.rules ? { ...seen, seq } : { status, seats, you, commitment };
    const found = await opened.see(keys[0]);
    expect(found).toMatchObject(kept);

    const thinking = seeded("plays on");
    await opened.play(20, (_moves, view) => game.bot(view, "normal", thinking));
    expect((await opened.see()).seq).toBeGreaterThan(found.seq);
    for (const key of keys) await opened.send(key, { type: "resign" });
    const { body: record } = await opened.record();
    expect(verify(game, record)).toEqual(verdictOn(game, seen));
  },
);
