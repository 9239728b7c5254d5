import { forcedMove, PAUSE_MS } from "#client/tabletop/forced-move.ts";
import { stage } from "#client/tabletop/staging.ts";
import { range, sum } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { heardBy } from "#shared/engine/step.ts";
import { positionsOf } from "#test/fixtures/positions.ts";
import { usualSeats } from "#test/fixtures/rehearsal.ts";

export { LISTINGS } from "#client/games/registry.ts";

/**
 * One person among bots. A wait runs from a decision of theirs to their next, if a bot moves in
 * between. It holds the beats of their own move too, and those of moves that play themselves.
 */
function waitsIn(client, seed, you, brief) {
  const { game } = client;
  const picture = (state) => ({ view: game.view(state, you), actors: game.actors(state) });
  const found = { waits: [], decisions: 0, single: 0, forced: 0 };
  let wait = { ms: 0, bots: false };
  for (const { state, seat, view, moves, told, after } of positionsOf(game, seed, { first: you })) {
    if (seat === you) {
      const forced = forcedMove(client, view, moves) !== null;
      found.decisions++;
      found.single += Number(moves.length === 1);
      found.forced += Number(forced);
      if (!forced && wait.bots && found.decisions > 1) found.waits.push(wait.ms);
      wait = forced ? { ...wait, ms: wait.ms + PAUSE_MS } : { ms: 0, bots: false };
    } else wait.bots = true;
    const update = { before: picture(state), after: picture(after), events: heardBy(told, you) };
    const moments = stage(client, { ...update, you, routine: brief && seat !== you });
    wait.ms += sum(moments.map(({ beat }) => beat.ms));
  }
  return found;
}

/** Seconds of animation between a person's turns, and the share of their decisions with one answer. */
export function waitsOf(client, { games, seed = "waiting", brief = true }) {
  const seats = usualSeats(client.game, optionsOf(client.game));
  const all = range(games).map((index) =>
    waitsIn(client, `${seed}/${index}`, index % seats, brief),
  );
  const waits = all.flatMap((game) => game.waits).sort((a, b) => a - b);
  const at = (share) => waits[Math.floor(share * waits.length)] / 1000;
  const share = (name) =>
    sum(all.map((game) => game[name])) / sum(all.map((game) => game.decisions));
  return {
    seats,
    median: at(0.5),
    ninth: at(0.9),
    single: share("single"),
    forced: share("forced"),
  };
}
