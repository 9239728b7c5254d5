import { afterAll, beforeAll, expect, test } from "vitest";
import { range } from "#shared/engine/list.ts";
import { Caller, newKey } from "#test/fixtures/caller.ts";
import { startServer } from "#test/fixtures/server.ts";
import { PLACES } from "../../worker/lobby/posting.ts";
import { follow } from "./kit.ts";

let server = null;
beforeAll(async () => {
  server = await startServer({ flags: ["--trust-proxy", "X-Real-IP"] });
});
afterAll(() => server.stop());

const soon = (look) => expect.poll(look, { timeout: 60_000 });
const ask = async (address, path, request) =>
  (await new Caller(server.origin).request(path, { ...request, headers: { "X-Real-IP": address } }))
    .body;
const idsIn = async (game, address = "203.0.113.1") =>
  (await ask(address, `lobby?game=${game}`)).tables.map(({ id }) => id);

/** A listed table whose host is `absent`, only `seated`, or `present`. */
async function list(game, address, host) {
  const key = newKey();
  const { id } = await ask(address, "tables", { key, body: { game, seats: 2, listed: true } });
  const sit = { type: "sit", name: "Zoé" };
  if (host !== "absent") await ask(address, `tables/${id}/commands`, { key, body: sit });
  if (host === "present") await follow(server, id, { key });
  return id;
}

test("a club of 40 on one address asks to play at once, and fills 20 tables with none to spare", async () => {
  const play = async (member) => {
    const key = newKey();
    const body = { game: "raid", language: member % 3 ? "fr" : "en" };
    return { key, ...(await ask("192.0.2.40", "lobby/play", { key, body })) };
  };
  const players = await Promise.all(range(40).map(play));
  const seen = await Promise.all(
    players.map(({ id, key }) => ask("192.0.2.40", `tables/${id}`, { key })),
  );
  expect(seen.filter(({ status, you }) => status === "playing" && you !== null)).toHaveLength(40);
  expect(new Set(players.map(({ id }) => id)).size).toBe(20);
  await soon(() => idsIn("raid")).toEqual([]);
});

test("100 empty tables, from one network or from many, hide no real one", async () => {
  const real = [
    await list("harmone", "192.0.2.1", "present"),
    await list("harmone", "192.0.2.2", "seated"),
  ];
  for (const n of range(100)) await list("harmone", `2001:db8::${n}`, "absent");
  for (const viewer of ["2001:db8::1", undefined]) {
    await soon(() => idsIn("harmone", viewer)).toHaveLength(2 + PLACES.anAddress);
  }
  for (const n of range(100)) await list("harmone", `198.51.100.${n}`, "absent");
  await soon(() => idsIn("harmone")).toHaveLength(PLACES.shown);
  expect((await idsIn("harmone")).slice(0, 2)).toEqual(real);
});

test("a club sees all 40 of its waiting tables, and everyone else a few of them", async () => {
  await Promise.all(range(40).map(() => list("quidditch", "192.0.2.41", "present")));
  await soon(() => idsIn("quidditch", "192.0.2.41")).toHaveLength(40);
  expect(await idsIn("quidditch")).toHaveLength(PLACES.anAddress);
});
