import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import {
  FINISHED_RAIDS,
  hasPlayedOn,
  noteSeen,
  openSave,
  rejoinLeft,
  savedRaid,
  savedRaids,
  shareRaid,
  startRaid,
  takeBack,
} from "#client/games/raid/helper/saved-raids.ts";
import { knownAs } from "#client/games/raid/helper/sharing.tsx";
import { loadRows } from "#client/net/saves.ts";
import { raid } from "#shared/games/raid/index.ts";
import { positionOf } from "#shared/games/raid/view.ts";
import { Kept } from "#test/rules/table/kept.ts";

const LIGHT = { mode: "light", level: 1, pairNames: ["Léa", "Max"] };

async function hit(id, damage) {
  const { save } = savedRaid(id);
  const local = await openSave(save);
  await local.send({ type: "move", n: local.snapshot.seats[0].n, move: { type: "hit", damage } });
  noteSeen(id, save, local.snapshot);
}

function share(id) {
  const { view } = savedRaid(id);
  const from = view.round > 0 ? positionOf(view) : undefined;
  shareRaid(id, { id: "online", key: "key" });
  return Kept.playing(["ana", "bo"], { game: raid, options: view.options, from });
}

test("a raid that is taken back goes on from the last position seen, with each pair's damage", async () => {
  const { id } = await startRaid({ options: LIGHT, title: "Table 1" });
  await hit(id, 100);
  const left = savedRaid(id).save;
  const table = share(id);
  const earlier = table.see("ana");
  table.move("bo", { type: "hit", damage: 250 });
  noteSeen(id, "online", table.see("ana"));
  noteSeen(id, "online", earlier);
  expect(await takeBack(savedRaid(id))).toBeNull();

  table.move("ana", { type: "hit", damage: 900 });
  noteSeen(id, "online", table.see("ana"));
  await hit(id, 30);
  expect(savedRaid(id)).toMatchObject({
    title: "Table 1",
    shared: null,
    view: { boss: { damage: 380 }, dealt: [100, 250, 30, 0], options: LIGHT },
  });
  expect(await loadRows(left)).toEqual([]);
});

test("taken back before anyone has moved, it can still be undone to its start", async () => {
  const { id } = await startRaid({ options: LIGHT });
  await hit(id, 100);
  noteSeen(id, "online", share(id).see("ana"));
  await takeBack(savedRaid(id));
  expect((await openSave(savedRaid(id).save)).snapshot.undoable).toBe(true);
});

test("the table that a raid has left is remembered, and can be followed again if the phones play on", async () => {
  const { id } = await startRaid({ options: LIGHT });
  await hit(id, 100);
  const table = share(id);
  await takeBack(savedRaid(id));
  await hit(id, 30);
  table.must("bo", { type: "chat", text: "Hello?" });
  expect(hasPlayedOn(savedRaid(id), table.see("ana"))).toBe(false);

  table.move("bo", { type: "hit", damage: 250 });
  expect(hasPlayedOn(savedRaid(id), table.see("ana"))).toBe(true);
  rejoinLeft(savedRaid(id), table.see("ana"));
  expect(savedRaid(id)).toMatchObject({
    shared: { id: "online", key: "key" },
    left: null,
    view: { dealt: [100, 250, 0, 0] },
  });
});

test("taken back while the phones pick, it keeps the picks that were made", async () => {
  const { id } = await startRaid({ options: { mode: "full" } });
  const table = share(id);
  table.move("bo");
  noteSeen(id, "online", table.see("ana"));
  await takeBack(savedRaid(id));
  const { pairs } = (await openSave(savedRaid(id).save)).snapshot.view;
  expect(pairs.map(({ pokemon }) => pokemon.length)).toEqual([0, 2, 0, 0]);
  expect(pairs).toEqual(table.see().view.pairs);
});

test("old finished raids are pruned, but none that is under way or kept", async () => {
  const won = async (request) => {
    const { id } = await startRaid({ options: LIGHT, ...request });
    await hit(id, 1600);
    return id;
  };
  const [running, kept] = [(await startRaid({ options: LIGHT })).id, await won({ keep: true })];
  for (let count = 0; count < FINISHED_RAIDS + 2; count++) await won();
  await startRaid({ options: LIGHT });
  expect(savedRaids().filter(({ outcome, keep }) => outcome && !keep)).toHaveLength(FINISHED_RAIDS);
  for (const id of [running, kept]) expect(await openSave(savedRaid(id).save)).not.toBeNull();
});

test("a phone is named with the children whose pairs it plays, unless it bears one's name", () => {
  const options = { ...LIGHT, bossSeat: true };
  expect(knownAs("Player 1", 0, 5, options)).toBe("Player 1 (Léa)");
  expect(knownAs("Dad", 0, 2, options)).toBe("Dad (Léa, Max)");
  expect(knownAs("max", 1, 5, options)).toBe("max");
  expect(knownAs("Zoé", 2, 5, options)).toBe("Zoé");
});
