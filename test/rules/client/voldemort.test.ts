import { expect, test } from "vitest";
import { wizardName } from "#client/games/hogwarts/core/names.ts";
import { client } from "#client/games/hogwarts/voldemort/index.tsx";
import { lackOf, usefulEnds } from "#client/games/hogwarts/voldemort/map/needs.ts";
import { stage } from "#client/tabletop/staging.ts";
import { loadWords } from "#client/ui/area.ts";
import { language } from "#client/ui/language.ts";
import { range } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { heardBy } from "#shared/engine/step.ts";
import { pawnOf } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { endOf } from "#shared/games/hogwarts/voldemort/routes.ts";
import { audit } from "#test/rules/audits/voldemort.ts";
import { traceGame } from "#test/rules/laws/trace.ts";

await loadWords();
language.value = "en";

const { game } = client;
const NAMES = ["Ana", "Bo", "Cy", "Di"];
const pictureOf = (state, seat) => ({ view: game.view(state, seat), actors: game.actors(state) });

const positions = range(4).flatMap(
  (index) =>
    traceGame(game, audit, {
      options: optionsOf(game),
      seats: 4,
      level: "normal",
      seed: `staged ${index}`,
      mostMoves: 900,
    }).positions,
);

const momentsFor = (you) =>
  positions.flatMap(({ state, played }) =>
    stage(client, {
      before: pictureOf(state, you),
      after: pictureOf(played.state, you),
      events: heardBy(played.step.told, you),
      you,
      routine: false,
    }),
  );

test("while a fight or its end is shown, the status names nobody who was not in it", () => {
  let fighters = [];
  let ends = 0;
  for (const { event, view, actors } of momentsFor(0)) {
    if (event.type === "fightStarted") fighters = event.pawns;
    const isEnd = event.type === "fell" || event.by === "defeat";
    if (!isEnd && !["fightStarted", "attacked", "dodged", "hurt"].includes(event.type)) continue;
    ends += Number(isEnd);
    const status = client.status({ view, actors, you: 0, names: NAMES, outcome: null, event });
    const named = view.pawns
      .map(({ sheet }) => sheet)
      .filter((sheet) => status.includes(wizardName(sheet)));
    expect(fighters, status).toEqual(expect.arrayContaining(named));
  }
  expect(ends).toBeGreaterThan(3);
});

test("a blow shakes only the phone of whoever it lands on, and the last one crashes", () => {
  const wounds = momentsFor(0).filter(({ event }) => event.type === "hurt" && !event.shielded);
  const felt = wounds.map(({ event, view }) => pawnOf(view, event.pawn).seat === 0);
  expect(new Set(felt)).toEqual(new Set([true, false]));
  expect(wounds.map(({ beat }) => beat.vibration === "hit")).toEqual(felt);
  expect(wounds.map(({ beat }) => beat.sound)).toEqual(
    wounds.map(({ event }) => (event.life > 0 ? "hit" : "crash")),
  );
});

test("a walk that picks up a token is starred, and most walks are not", () => {
  let [lit, starred] = [0, 0];
  for (const { state, seat, move } of positions.filter(({ move }) => move.type === "walk")) {
    const view = game.view(state, seat);
    const walks = game
      .moves(view)
      .filter(({ type, pawn }) => type === "walk" && pawn === move.pawn);
    const ends = new Set(usefulEnds(view, pawnOf(view, move.pawn), walks));
    for (const walk of walks.filter(({ take }) => take.length > 0))
      expect(ends).toContain(endOf(walk));
    lit += new Set(walks.map(endOf)).size;
    starred += ends.size;
  }
  expect(starred).toBeGreaterThan(0);
  expect(starred / lit).toBeLessThan(1 / 3);
});

test("a hero is told of the life, the weapon or the Floo powder that is lacking", () => {
  const { state, seat } = positions.find(({ state }) => state.phase.pawn === "ron");
  const told = (ron, horcruxes = ["locket"]) => {
    const view = { ...structuredClone(game.view(state, seat)), horcruxes };
    return lackOf(view, Object.assign(pawnOf(view, "ron"), ron))?.text;
  };
  expect(told({}, ["locket", "cup"])).toBeUndefined();
  expect(told({ life: 1 })).toMatch(/short of life/);
  expect(told({ tokens: [] })).toMatch(/and a weapon/);
  expect(told({ tokens: ["fang"] })).toMatch(/Stop on any tower/);
  expect(told({ floo: 0 })).toMatch(/Harry Potter and Hermione Granger/);
});
