import { parse } from "valibot";
import { advance } from "#shared/engine/advance.ts";
import { Stream, streamKey } from "#shared/engine/chance.ts";
import { copyState } from "#shared/engine/json.ts";
import { range } from "#shared/engine/list.ts";
import { RecordedStep } from "#shared/engine/step.ts";
import { refereed, resumed } from "./variants.ts";

const MOST_MOVES = 30_000;

/** Plays a move at a traced position, with the chance that the game had there. */
export function attempt(
  trace,
  position,
  seat,
  move,
  state = position.state,
  chance = new Stream(trace.key, position.drawn),
) {
  const step = new RecordedStep(chance);
  const result = advance(trace.game, state, seat, move, step);
  return { ...result, step, drawn: chance.drawn, drewChance: chance.drawn > position.drawn };
}

/** One seeded game between bots, with every position kept for the laws to look at. */
export function traceGame(game, audit, { options, seats, level, seed, mostMoves = MOST_MOVES }) {
  const key = streamKey("rules", seed);
  const thinking = new Stream(streamKey("bots", seed));
  const chance = new Stream(key);
  const opening = new RecordedStep(chance);
  const parsed = parse(game.options, options);
  let position = { state: game.setup(parsed, seats, opening), drawn: chance.drawn };
  const trace = { game, audit, seats, key, seed, options: parsed, opening, positions: [] };

  while (trace.positions.length < mostMoves) {
    const actors = game.actors(position.state);
    if (actors.length === 0) break;
    const seat = thinking.pick(actors);
    const view = game.view(copyState(position.state), seat);
    if (game.moves(view).length === 0) break;
    const move = game.bot(view, level, thinking);
    const played = attempt(trace, position, seat, move);
    if ("refused" in played) throw new Error(`A bot's ${JSON.stringify(move)}: ${played.refused}`);
    trace.positions.push({ ...position, seat, move, played });
    position = { state: played.state, drawn: played.drawn };
  }
  const viewers = [null, ...range(seats)];
  return {
    ...trace,
    last: position.state,
    viewers,
    samples: sample(trace.positions, audit, viewers),
  };
}

/** The names of the secrets that are hidden from someone. */
export function secretsAt(audit, state, viewers) {
  return Object.entries(audit.secrets)
    .filter(([, secret]) => viewers.some((viewer) => secret(state, viewer) !== null))
    .map(([name]) => name);
}

/**
 * Positions spread over the game, and the first of each kind of move, event and phase, before and
 * after which each secret is held.
 */
function sample(positions, audit, viewers) {
  const stride = Math.ceil(positions.length / (audit.samples ?? 40));
  const seen = new Set();
  return positions.filter(({ state, move, played }, index) => {
    const known = seen.size;
    seen.add(`move ${move.type}`).add(`phase ${audit.phase(state)}`);
    for (const { event } of played.step.told) seen.add(`event ${event.type}`);
    const declares = played.step.consulted || played.step.revealed;
    for (const name of secretsAt(audit, state, viewers)) seen.add(`before ${name} ${declares}`);
    for (const name of secretsAt(audit, played.state, viewers)) seen.add(`after ${name}`);
    return index % stride === 0 || seen.size > known;
  });
}

/**
 * Games with one set of options, at every seat count that they allow. Where the game can, one more
 * goes on from a position of the last, and another is corrected by its referee as it goes.
 */
export function traceAll(game, audit, options, mostMoves = MOST_MOVES) {
  const parsed = parse(game.options, options);
  const { min, max } = game.seats(parsed);
  const play = (variant, seats, level, name) => {
    const seed = `${game.id} ${JSON.stringify(options).slice(0, 200)} ${seats} ${name}`;
    return traceGame(variant, audit, { options, seats, level, seed, mostMoves });
  };
  const spared = !audit.thorough?.includes(options) && audit.levels;
  const traces = range(max - min + 1).flatMap((extra) =>
    (spared || ["random", "normal"]).map((level, index) => play(game, min + extra, level, index)),
  );
  if (game.resume && audit.position) {
    traces.push(play(resumed(game, audit, traces.at(-1)), max, "normal", "resumed"));
  }
  if (game.referee?.allowed(parsed) && audit.corrections) {
    traces.push(play(refereed(game, audit), max, "normal", "refereed"));
  }
  return traces;
}

/** Some of a list, spread over its length. */
export function some(list, count) {
  const stride = Math.ceil(list.length / count);
  return list.filter((_, index) => index % stride === 0);
}
