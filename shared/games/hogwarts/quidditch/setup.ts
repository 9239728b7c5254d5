import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import type { House } from "./content/houses.ts";
import { isLineUp, usualLineUp, withLineUp } from "./line-up.ts";
import type { Match, MatchReason, MatchStep } from "./match.ts";
import { CENTRE, opposite, type Side, type Square, squareAt } from "./pitch.ts";
import { startTurn } from "./turn.ts";

const BLUDGER = squareAt(2, 0);

/** The pitch before the toss. */
export function lineUp(houses: [House, House]): Match {
  return {
    houses,
    turn: 0,
    phase: { type: "actions" },
    dice: [1, 1],
    actions: 0,
    squares: [...usualLineUp(0), ...usualLineUp(1)],
    quaffle: CENTRE,
    bludgers: [BLUDGER, opposite(BLUDGER)],
    goals: [0, 0],
    seekers: [0, 0],
    played: [],
    winner: null,
  };
}

/** The higher of two dice starts, and a tie is rolled again. */
function toss(match: Match, step: MatchStep): void {
  let dice: [number, number];
  do dice = [step.chance.die(6), step.chance.die(6)];
  while (dice[0] === dice[1]);
  const first: Side = dice[0] > dice[1] ? 0 : 1;
  match.phase = { type: "actions" };
  step.emit({ type: "matchStarted", houses: match.houses, dice, first });
  startTurn(match, first, step);
}

/** Under the corrected rulings the sides place their players first. Otherwise both stand as usual. */
export function startMatch(
  houses: [House, House],
  { corrected }: { corrected: boolean },
  step: MatchStep,
): Match {
  const match = lineUp(houses);
  if (corrected) {
    match.phase = { type: "lineUp" };
    step.emit({ type: "matchOpened", houses });
  } else {
    toss(match, step);
  }
  return match;
}

/** Side 0 places its players, then side 1, and then comes the toss. */
export function placePlayers(
  match: Match,
  squares: Square[],
  step: MatchStep,
): Refused<MatchReason> {
  const side = match.turn;
  if (!isLineUp(side, squares)) return refuse("bad_line_up");
  match.squares = withLineUp(match, side, squares).squares;
  step.emit({ type: "matchLinedUp", side, squares });
  if (side === 0) match.turn = 1;
  else toss(match, step);
  return undefined;
}
