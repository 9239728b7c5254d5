import "fake-indexeddb/auto";
import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { LocalConnection } from "#client/net/local.ts";
import { deleteSave, loadRows } from "#client/net/saves.ts";
import { GAMES } from "#shared/games/registry.ts";
import { alphabet } from "#test/fixtures/alphabet/rules.ts";

const players = (count) => Array.from({ length: count }, (_, seat) => ({ name: `P${seat}` }));
const start = (name, seed, game = alphabet, seats = 2) =>
  LocalConnection.start(game, { players: players(seats), seed }, name);
/** Adds one row, in any game. */
const step = (tab, text = "hello") => tab.send({ type: "chat", text });
const stored = () => openDB("tablee");

test.each([...GAMES.values()])(
  "a save of $id takes no row from the game that it replaced",
  async (game) => {
    const seats = game.seats(game.options["~standard"].validate({}).value).min;
    const name = `replaced ${game.id}`;
    const lock = (tab) => tab.send({ type: "lock", locked: true });
    const first = await start(name, "first", game, seats);
    await start(name, "second", game, seats);
    const rows = await loadRows(name);
    expect(rows).toHaveLength(first.snapshot.seq + 1);
    await lock(first);
    expect(first.saving.value).toBe("conflict");
    expect(await loadRows(name)).toEqual(rows);
  },
);

test("a tab that is ahead of the game that replaced its own leaves no row beyond a gap", async () => {
  const first = await start("ahead", "first");
  await step(first);
  const second = await start("ahead", "second");
  await step(first);
  await step(second);
  await step(second);
  expect([first.saving.value, second.saving.value]).toEqual(["conflict", "saved"]);
  expect((await LocalConnection.resume(alphabet, "ahead")).snapshot).toEqual(second.snapshot);
});

test("of two tabs in one save, the second to write stops, and can open it again", async () => {
  const first = await start("both", "seed");
  const second = await LocalConnection.resume(alphabet, "both");
  await Promise.all([step(first, "one"), step(second, "two")]);
  await step(second, "three");
  expect([first.saving.value, second.saving.value]).toEqual(["saved", "conflict"]);
  const again = await LocalConnection.resume(alphabet, "both");
  expect(again.snapshot).toEqual(first.snapshot);
  await step(again);
  expect(again.saving.value).toBe("saved");
});

test("a deleted save stays deleted", async () => {
  const tab = await start("deleted", "seed");
  await deleteSave("deleted");
  await step(tab);
  expect(tab.saving.value).toBe("conflict");
  expect(await (await stored()).get("rows", ["deleted", tab.snapshot.seq])).toBeUndefined();
});

test("a save with a gap opens as it stood before the gap, and never grows into what lay beyond", async () => {
  const tab = await start("gap", "seed");
  const before = tab.snapshot;
  for (let count = 0; count < 3; count++) await step(tab);
  await (await stored()).delete("rows", ["gap", before.seq + 1]);
  const opened = await LocalConnection.resume(alphabet, "gap");
  expect(opened.snapshot).toEqual(before);
  await step(opened);
  expect(opened.saving.value).toBe("saved");
  expect(await loadRows("gap")).toHaveLength(before.seq + 2);
});

test("a save stops short of another table's checkpoint, and plays on over it", async () => {
  const [own, other] = [await start("mixed", "own"), await start("other", "other")];
  while (own.snapshot.seq < 63) await step(own);
  while (other.snapshot.seq < 64) await step(other);
  await (await stored()).add("rows", (await loadRows("other"))[64], ["mixed", 64]);
  const opened = await LocalConnection.resume(alphabet, "mixed");
  expect(opened.snapshot).toEqual(own.snapshot);
  await step(opened);
  expect((await LocalConnection.resume(alphabet, "mixed")).snapshot).toEqual(opened.snapshot);
});

test("a row that could not be written goes with the next", async () => {
  const tab = await start("full", "seed");
  vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementationOnce(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  await step(tab);
  expect(tab.saving.value).toBe("failed");
  await step(tab);
  expect(tab.saving.value).toBe("saved");
  expect((await LocalConnection.resume(alphabet, "full")).snapshot).toEqual(tab.snapshot);
});
