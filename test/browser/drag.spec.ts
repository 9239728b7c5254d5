import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { GAMES } from "#shared/games/registry.ts";
import { positionsOf } from "#test/fixtures/positions.ts";
import { openPosition } from "./decisions.ts";
import { drag } from "./gestures.ts";
import { expect } from "./kit.ts";
import { test } from "./seeded-kit.ts";

const BOARD = ".tt-landing";
const held = (id) => `.tt-hand [data-id="${id}"]`;
const shortWalk = ({ type, path, take = [], foe }) =>
  type === "walk" && path.length === 2 && take.length === 0 && !foe;
const mapSquare = ({ path }) => `.hw-lit[data-square="${path.at(-1)}"]`;

/** For each game: which of a bot's moves to make, what is dragged, and where it is dropped. */
const DRAGS = [
  [
    "raid",
    "the Benched Pokémon",
    ({ type }) => type === "retreat",
    () => [".raid-on-mat > [data-draggable]", ".raid-piece[data-target]"],
  ],
  [
    "raid",
    "a cheer",
    ({ type }) => type === "aim",
    ({ pair, slot }) => [".raid-hand [data-draggable]", `[data-move="aim ${pair} ${slot}"]`],
  ],
  [
    "harmone",
    "a card to a base",
    (move) => move.type === "place" && move.target === undefined,
    ({ card, square }) => [held(card), `.harmone-mark[data-square="${square}"]`],
  ],
  [
    "harmone",
    "a fighter",
    ({ type }) => type === "move",
    ({ from, to }) => [
      `.harmone-token.near[data-square="${from}"]`,
      `.harmone-mark[data-square="${to}"]`,
    ],
  ],
  [
    "harmone",
    "a strategy",
    (move) => move.type === "play" && move.target === undefined,
    ({ card }) => [held(card), BOARD],
  ],
  [
    "aelwyn",
    "a die from the hand",
    ({ type }) => type === "place",
    ({ hex }) => [".ael-in-hand", `[data-hex="${hex}"]`],
  ],
  [
    "aelwyn",
    "a die on the tower",
    ({ type }) => type === "teleport",
    ({ hex }) => [".ael-die[data-draggable]", `[data-hex="${hex}"]`],
  ],
  [
    "spell-master",
    "the pawn",
    ({ type, path }) => type === "walk" && path.length > 2,
    ({ path }) => [".sm-pawn[data-draggable] path >> nth=0", `[data-square="${path.at(-1)}"]`],
  ],
  [
    "spell-master",
    "a card",
    (move, moves) => move.type === "handIn" && !moves.some(({ honours }) => honours),
    ({ spell }) => [held(spell), BOARD],
  ],
  [
    "hogwarts",
    "the pawn",
    shortWalk,
    (move) => [".hw-pawn[data-draggable] > .hw-portrait", mapSquare(move)],
  ],
  [
    "hogwarts",
    "a card",
    (move) => move.type === "cast" && Object.keys(move).length === 2,
    ({ card }) => [held(card), BOARD],
  ],
  [
    "quidditch",
    "a player",
    ({ type }) => type === "fly",
    ({ piece, to }) => [`.q-own[data-piece="${piece}"]`, `.q-spot[data-square="${to}"]`],
  ],
  [
    "quidditch",
    "a card",
    ({ type }) => type === "boost",
    ({ card }) => [`${held(card)} >> nth=0`, BOARD],
  ],
  [
    "voldemort",
    "a hero",
    (move) => shortWalk(move) && move.pawn === "ron",
    (move) => [".hw-pawn[data-draggable] > .hw-portrait", mapSquare(move)],
  ],
  [
    "voldemort",
    "a card",
    ({ type, target }) => type === "cast" && target === null,
    ({ pawn, card }) => [`[data-held="${pawn} ${card}"] button`, BOARD],
  ],
];

function positionFor(game, wanted) {
  for (const index of range(30)) {
    for (const position of positionsOf(game, `drag/${index}`)) {
      const move = game.bot(position.view, "normal", seeded("drag"));
      if (position.moves.length > 1 && wanted(move, position.moves)) return { position, move };
    }
  }
  throw new Error("No game came to that move");
}

for (const [id, what, wanted, ends] of DRAGS) {
  test(`${id}: a finger drags ${what}`, async ({ server, visitor }) => {
    const game = GAMES.get(id);
    const { position, move } = positionFor(game, wanted);
    const page = await visitor({ screen: "phone" });
    const sent = [];
    page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => {
        const played = payload.startsWith("{") && JSON.parse(payload).command?.move;
        if (played) sent.push(played);
      }),
    );
    await openPosition(server, page, game, position);
    const [piece, place] = ends(move).map((selector) => page.locator(selector));
    await drag(piece, place, { touch: true });
    // Of two ways to one square, the board may take the other.
    const gist = ({ path, ...rest }) => ({ ...rest, end: path?.at(-1) });
    await expect.poll(() => sent.slice(0, 1).map(gist)).toEqual([gist(move)]);
  });
}
