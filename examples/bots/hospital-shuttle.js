// Une année à Poudlard, played dully: go back and forth between the hospital wing and Honeydukes
// until no foe is a danger, or life rises no further. Then play as `normal` does, and come back
// after each mission.
//   tablee simulate hogwarts --preset standard --bots examples/bots/hospital-shuttle.js,normal

/** What six turns of it give a fresh pupil. */
const ENOUGH = 25;
/** The house rule's ceiling. */
const LIFE_LIMIT = 10;
/** A scratch is not worth the way back. */
const SCRATCH = 3;

const SHUTTLE = ["infirmary", "honeydukes"];
/** Where the hospital wing is drawn. Squares with no name are called "x.y". */
const WING = { x: 12, y: 5 };
/** The named squares on the way there, nearest first. */
const SIGNPOSTS = [
  "bell-tower",
  "dark-tower",
  "hogs-head",
  "requirement",
  "stair-tower",
  "clock-tower",
  "great-hall",
  "head-tower",
];

function remoteness(square) {
  if (SHUTTLE.includes(square)) return SHUTTLE.indexOf(square) - 10;
  if (SIGNPOSTS.includes(square)) return 2 + SIGNPOSTS.indexOf(square) / 2;
  const [x, y] = square.split(".").map(Number);
  return Number.isNaN(x) ? Infinity : Math.abs(x - WING.x) + Math.abs(y - WING.y);
}

export default (view, { moves, bot }) => {
  if (view.phase.type !== "walk") return bot("normal");
  const { life, square } = view.pupils[view.you];
  const full = view.options.lifeLimit ? LIFE_LIMIT : ENOUGH;
  const thirsty = SHUTTLE.includes(square) ? life < full : life < full - SCRATCH + 1;
  if (!thirsty) return bot("normal");
  const far = ({ path, take }) => remoteness(path.at(-1)) - take.length / 10;
  return moves.reduce((nearest, move) => (far(move) < far(nearest) ? move : nearest));
};
