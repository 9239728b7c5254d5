import { expect, test } from "vitest";
import { gistOf } from "#client/net/standing.ts";
import { sayStanding } from "#client/shell/pages/standing-line.tsx";
import { chooseLanguage } from "#client/ui/area.ts";
import { countdown, roughly } from "#client/ui/duration.ts";
import { digest } from "#shared/engine/chance.ts";
import { registry } from "#shared/engine/game.ts";
import { GAMES } from "#shared/games/registry.ts";
import { createTable } from "#shared/table/create.ts";
import { RowList } from "#shared/table/journal.ts";
import { Keeper } from "#shared/table/keeper.ts";

const DAY = 86_400_000;

/** A table whose host is Ana. Each person's name is their key. */
function tableOf(id, seats) {
  const games = registry(GAMES.get(id));
  const birth = { id, seed: id, host: digest("Ana"), now: 0 };
  const table = createTable(games, { game: id, seats, clock: { seconds: 86_400 } }, birth);
  const keeper = Keeper.create(games, table, new RowList(), { changed() {}, rulesFailed() {} });
  const snapshot = (name) => keeper.snapshots.of({ key: digest(name), moves: true });
  return {
    keeper,
    snapshot,
    send(name, type, more) {
      expect(keeper.submit(digest(name), { type, name, ...more }, 0)).toHaveProperty("seq");
    },
    rows: (...names) => names.map((name) => sayStanding(gistOf(snapshot(name)))),
  };
}

test("a row follows a table from its first seat to its result", async () => {
  await chooseLanguage("en");
  const { send, rows, snapshot } = tableOf("harmone", 2);
  send("Ana", "sit");
  expect(rows("Ana")).toEqual(["Waiting for players"]);
  send("Bo", "sit");
  expect(rows("Ana", "Bo")).toEqual([
    "Everyone is here: start the game",
    "Waiting for the host to start",
  ]);
  send("Ana", "start");
  send("Ana", "move", { n: 0, move: snapshot("Ana").moves[0] });
  expect(rows("Ana", "Bo")).toEqual(["Bo's turn", "Your turn"]);
  expect(["Ana", "Bo"].map((name) => gistOf(snapshot(name)).deadline)).toEqual([DAY, DAY]);
  send("Bo", "leave");
  expect(rows("Bo")).toEqual(["A bot is playing for you"]);
  send("Ana", "leave");
  expect(rows("Ana", "Bo")).toEqual(Array(2).fill("Paused until someone comes back"));
  for (const name of ["Ana", "Bo"]) send(name, "sit");
  send("Bo", "resign");
  expect(rows("Ana", "Bo", "Cy")).toEqual(["You won", "You resigned", "Ana won"]);
  expect(sayStanding(gistOf(snapshot("Ana"), true))).toBe("Ana won");
  await chooseLanguage("fr");
  expect(rows("Ana", "Cy")).toEqual(["Vous avez gagné", "Ana a gagné"]);
});

test("it is never the turn of someone who has resigned, or whose seat the clock gave to a bot", async () => {
  await chooseLanguage("en");
  const { send, rows, snapshot, keeper } = tableOf("aelwyn", 3);
  for (const name of ["Ana", "Bo", "Cy"]) send(name, "sit");
  send("Ana", "start");
  send("Ana", "resign");
  expect(snapshot("Ana").actors).toContain(0);
  expect(rows("Ana")).toEqual(["You resigned"]);
  const late = () => keeper.table.seats.find(({ standIn }) => standIn === "timeout");
  for (let days = 1; !late() && days < 50; days++) keeper.playDue(days * DAY);
  expect(rows(late().name)).toEqual(["A bot is playing for you"]);
});

test.each([
  ["en", DAY - 1000, "1 day"],
  ["fr", DAY - 1000, "1 jour"],
  ["en", 7 * DAY - 60_000, "7 days"],
  ["en", 1.9 * DAY, "1 day"],
  ["en", DAY - 3600_000, "23 h"],
  ["en", 3600_000, "1 h"],
  ["en", 300_000, "5 min"],
  ["en", 90_000, "90 s"],
])("in %s, %i ms read %s", async (language, ms, text) => {
  await chooseLanguage(language);
  expect(roughly(ms).replace(/\s/, " ")).toBe(text);
  if (ms >= 3600_000) expect(countdown(ms)).toBe(roughly(ms));
});

test("a watched clock runs its last hour by the second", () => {
  expect([3599_000, 3599_500, 9000, -5].map(countdown)).toEqual([
    "59:59",
    "1\u00a0h",
    "0:09",
    "0:00",
  ]);
});
