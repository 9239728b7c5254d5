import { seeded } from "#shared/engine/chance.ts";
import { copyState } from "#shared/engine/json.ts";
import { quietStep } from "#shared/engine/step.ts";
import { holds } from "./claims.ts";
import { some } from "./trace.ts";

/** Far more moves in a row than any turn takes. */
const ENDLESS = 200;
const TRIED = 4;

/** Plays on alone for as long as it can, by moves that would renew its clock, of one type if it can. */
function stall(game, from, seat, type, chance) {
  let state = from;
  const played = [];
  const keepsTurn = (move) => {
    if (game.idle?.(state, seat, move)) return false;
    const next = copyState(state);
    if (game.play(next, seat, move, quietStep(chance)) || !game.actors(next).includes(seat)) {
      return false;
    }
    state = next;
    played.push(move);
    return true;
  };
  while (played.length < ENDLESS) {
    const moves = chance.shuffle(game.moves(game.view(state, seat)));
    const wanted = moves.filter((move) => move.type === type);
    const others = moves.filter((move) => move.type !== type);
    if (![...some(wanted, TRIED), ...some(others, TRIED)].some(keepsTurn)) break;
  }
  return played;
}

/** No seat can keep the others waiting for ever, but by moves that the game calls `idle`. */
export function movesOn({ game, audit, samples, seats, seed }) {
  if (seats === 1) return;
  const chance = seeded(`stalling ${seed}`);
  const tried = new Set();
  for (const { state, seat } of samples) {
    for (const { type } of game.moves(game.view(state, seat))) {
      const known = tried.size;
      if (tried.add(`${audit.phase(state)} ${type}`).size === known) continue;
      const played = stall(game, state, seat, type, chance);
      holds(
        played.length < ENDLESS,
        `Seat ${seat} can renew its clock for ever: ${JSON.stringify(played.slice(-4))}`,
      );
    }
  }
}
