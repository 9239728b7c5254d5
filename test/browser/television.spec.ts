import * as v from "valibot";
import { Api } from "#client/net/api.ts";
import { range, sum } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { GAMES } from "#shared/games/registry.ts";
import { phasesOf } from "./decisions.ts";
import { boardOf, expect, expectAccessible } from "./kit.ts";
import { test } from "./seeded-kit.ts";
import { screenFaults, TELEVISIONS, televise } from "./television.ts";

for (const game of GAMES.values()) {
  test(`each phase of ${game.id} can be read from a sofa, and has no control`, async ({
    server,
    visitor,
  }) => {
    const page = await visitor({ locale: "fr-FR" });
    const faults = [];
    for (const position of await phasesOf(game)) {
      await televise(server, page, game, position);
      for (const size of TELEVISIONS) {
        await page.setViewportSize(size);
        await expect
          .poll(async () => Math.round((await page.locator(".tv").boundingBox()).height))
          .toBe(size.height);
        faults.push(...(await screenFaults(page)).map((fault) => `${position.kind}: ${fault}`));
      }
    }
    expect([...new Set(faults)]).toEqual([]);
    await expectAccessible(page);
  });
}

test("a television shows no card and no paper during an exam or a duel, as a spectator's page does", async ({
  server,
  visitor,
}) => {
  const game = GAMES.get("spell-master");
  const [tv, spectator] = [await visitor(), await visitor()];
  const trials = (await phasesOf(game)).filter(
    ({ state: { phase } }) => phase.spell ?? phase.duellists?.some(({ spell }) => spell),
  );
  expect(new Set(trials.map(({ state }) => state.phase.type))).toEqual(new Set(["exam", "duel"]));
  for (const position of trials) {
    await (await televise(server, tv, game, position)).open(spectator);
    await expect(spectator.locator(".sm-formula").first()).toBeVisible();
    await expect(boardOf(tv).locator(".sm-card, .sm-paper, .sm-figure")).toHaveCount(0);
    for (const formula of await spectator.locator(".sm-formula").allTextContents()) {
      expect(await tv.locator(".tv").innerHTML()).not.toContain(formula);
    }
  }
});

test("a room's tables of any games stand side by side, four at most, and the last fills the screen", async ({
  server,
  visitor,
}) => {
  const [api, key] = [new Api(server.origin), crypto.randomUUID()];
  const { id } = await api.createRoom(key);
  const send = async (command) =>
    expect(await api.roomCommand(id, key, command)).toHaveProperty("seq");
  await send({ type: "join", name: "Host" });
  const games = [...GAMES.values()].map((game) => {
    const options = optionsOf(game);
    return { game: game.id, options, seats: game.seats(v.parse(game.options, options)).max };
  });
  await send({
    type: "expect",
    names: range(sum(games.map(({ seats }) => seats))).map((n) => `Camille ${n}`),
  });
  const waiting = (await api.room(id, key)).inside.members.slice(1).map((member) => member.id);
  for (const { seats, ...table } of games)
    await send({ type: "lay", ...table, players: waiting.splice(0, seats) });

  const tv = await visitor({ locale: "fr-FR", viewport: TELEVISIONS[0] });
  await tv.clock.install();
  await tv.goto(`/r/${id}/screen`);
  await expect(tv.locator(".tv-glance")).toHaveCount(games.length);
  await tv.evaluate(() => document.fonts.ready);
  const seen = new Set();
  const faults = [];
  const look = async () => {
    const shown = await tv.locator(".tv-column:visible > h2").allTextContents();
    faults.push(
      ...(shown.length > 4 ? [`${shown.length} columns`] : []),
      ...(await screenFaults(tv)),
    );
    for (const heading of shown) seen.add(heading);
    return seen.size;
  };
  await look();
  // One jump only: a second, before the pings were answered, would have the sockets taken for dead.
  await tv.clock.fastForward(12_000);
  await expect.poll(look).toBe(games.length);
  expect([...new Set(faults)]).toEqual([]);

  const [, ...others] = (await api.room(id, key)).inside.tables;
  for (const { id: table } of others) await send({ type: "close", table });
  await expect(boardOf(tv)).toBeVisible();
});
