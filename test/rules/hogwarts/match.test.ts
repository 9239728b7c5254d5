import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { hogwarts } from "#shared/games/hogwarts/year/index.ts";
import { ADULT, year } from "./story.ts";

/** Plays the match out between bots, and returns the side that won and the seats that moved. */
function playedOut(story) {
  const chance = seeded("match");
  const movers = new Set();
  while (story.phase === "match") {
    const [seat] = story.actors;
    movers.add(seat);
    story.play(hogwarts.bot(story.view(seat), "normal", chance));
  }
  return { winner: story.heard("matchWon")[0].side, movers: [...movers].sort() };
}

const atPitch = (options = {}) =>
  year(["harry", "ron", { sheet: "draco", square: "lake" }], options).land("pitch");

test("the pitch offers a match against any player, a Portkey, or neither", () => {
  expect(
    atPitch()
      .moves()
      .map(({ type, seat }) => seat ?? type),
  ).toEqual(["travel", 1, 2, "pass"]);
  for (const seat of [0, null])
    expect(atPitch().refusal({ type: "challenge", seat })).toBe("wrong_target");
  expect(year(["harry", "ron"]).land("owlery").refusal({ type: "challenge", seat: 1 })).toBe(
    "wrong_square",
  );
});

test("each side flies for its pupil's house, and two of one house wear different colours", () => {
  const houses = (seat) => atPitch().play({ type: "challenge", seat }).view(1).phase.match.houses;
  expect(houses(2)).toEqual(["gryffindor", "slytherin"]);
  expect(new Set(houses(1)).size).toBe(2);
});

test("the winner gains 40 points, both have played, and the rival is back where they were", () => {
  const story = atPitch(ADULT).play({ type: "challenge", seat: 2 });
  const { winner, movers } = playedOut(story);
  expect(movers).toEqual([0, 2]);
  expect(story.state.teams.map(({ points }) => points)).toEqual(
    winner === 0 ? [40, 0, 0] : [0, 0, 40],
  );
  expect(story.state.teams.map(({ matches }) => matches)).toEqual([1, 0, 1]);
  expect([story.pupil(2).square, story.state.decks.quidditch.length, story.actors]).toEqual([
    "lake",
    20,
    [1],
  ]);
});

test("the match that a player lacked ends an adult year, won or lost", () => {
  const story = atPitch(ADULT);
  Object.assign(story.state.teams[2], { points: 300, done: [30] });
  playedOut(story.play({ type: "challenge", seat: 2 }));
  expect(story.outcome.winners).toEqual([2]);
});

test.each([
  ["solo", ["harry"]],
  ["together", ["harry", "ron"]],
])("with teams set to %s, the game plays the other side", (teams, pupils) => {
  const story = year(pupils, { teams }).land("pitch");
  expect(story.moves().filter(({ type }) => type === "challenge")).toEqual([
    { type: "challenge", seat: null },
  ]);
  const { winner, movers } = playedOut(story.play({ type: "challenge", seat: null }));
  expect(movers).toEqual([0]);
  expect(story.state.teams).toEqual([{ points: winner === 0 ? 40 : 0, done: [], matches: 1 }]);
});

test("under the corrected rulings both players line up, and the game lines up its own side", () => {
  const story = atPitch({ corrected: true }).play({ type: "challenge", seat: 2 });
  expect(story.moves().map(({ move }) => move.type)).toEqual(["lineUp"]);
  expect(story.play(story.moves()[0]).actors).toEqual([2]);
  expect(story.play(story.moves()[0]).state.phase.match.phase.type).toBe("actions");

  const alone = year(["harry"], { teams: "solo", corrected: true }).land("pitch");
  alone.play({ type: "challenge", seat: null }).play(alone.moves()[0]);
  expect(alone.heard("matchLinedUp").map(({ side }) => side)).toEqual([0, 1]);
});

test("a match move outside a match is refused", () => {
  expect(atPitch().refusal({ type: "match", move: { type: "rest" } })).toBe("not_now");
});
