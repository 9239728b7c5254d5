import { abortAllDurableObjects } from "cloudflare:test";
import { expect, test } from "vitest";
import { digest } from "#shared/engine/chance.ts";
import { GAMES } from "#shared/games/registry.ts";
import { aliasName } from "#shared/protocol/aliases.ts";
import { verify } from "#shared/table/verify.ts";
import { keyOf, rehearse } from "#test/fixtures/rehearsal.ts";
import { follow, stored } from "./kit.ts";

const raid = GAMES.get("raid");
const ADDED = ["alias", "picture", "founder", "locked", "removed", "spent", "blocks"];
const TYPED = /Player \d/;

/** A listed table as format 1 kept it: with typed names in its seats and its chat, and nothing drawn. */
function listedInFirstFormat() {
  const { keeper, rows, seats } = rehearse(raid, { most: 3 });
  keeper.submit(digest(keyOf(1)), { type: "say", phrase: "hello" }, 0);
  const strip = (value) =>
    JSON.parse(JSON.stringify(value, (name, part) => (ADDED.includes(name) ? undefined : part)));
  for (const { entry, checkpoint } of rows) {
    const kept = entry.tablePatch.filter(({ path }) => !ADDED.includes(path.split("/").pop()));
    entry.tablePatch = strip(kept);
    if (!checkpoint) continue;
    checkpoint.format = 1;
    checkpoint.table = { ...strip(checkpoint.table), listed: true };
  }
  return stored(rows, seats);
}

test("a listed table stored in format 1 gets aliases as it opens, once, and shows no typed name", async () => {
  const table = await listedInFirstFormat();
  const { seq, seats } = await table.see();
  expect(seats.map(({ name }) => name)).toEqual(seats.map(({ alias }) => aliasName(alias, "en")));
  expect(new Set(seats.map(({ picture }) => picture)).size).toBe(seats.length);
  await abortAllDurableObjects();
  expect(await table.see()).toMatchObject({ seq, seats });

  const spectator = await follow(table.id, { since: 0 });
  expect(spectator.messages[0].events.at(-1)).toMatchObject({ seat: 1, phrase: "hello" });
  for (const key of table.keys) await table.send(key, { type: "resign" });
  expect(verify(raid, (await table.record()).body)).toEqual({ result: "verified" });
  expect(JSON.stringify([table.caller.heard, spectator.messages])).not.toMatch(TYPED);
  expect((await table.see(keyOf(1))).seats[1].name).toMatch(TYPED);
});
