// A game's other ways in, each made into a game of its own so that every law covers it.
import * as v from "valibot";
import { copyState } from "#shared/engine/json.ts";
import { quietStep } from "#shared/engine/step.ts";
import { holds, throughJson } from "./claims.ts";

const CORRECTS_ONE_IN = 3;

/** The game that starts from the middle of a trace. Every position of the trace must be accepted. */
export function resumed(game, audit, { positions }) {
  const given = positions.map(({ state }) => audit.position(state)).filter(Boolean);
  holds(given.length > 0, "The audit gives no position to go on from");
  const read = given.map((position) => v.parse(game.resume.position, throughJson(position)));
  const position = read[Math.floor(read.length / 2)];
  return {
    ...game,
    setup: (options, seats, step) => game.resume.setup(throughJson(position), options, seats, step),
  };
}

/** The game in which a correction is a move, which its bots make now and then. */
export function refereed(game, audit) {
  const { correction, correct } = game.referee;
  const isAccepted = (view, chance, tried) =>
    !correct(copyState(game.imagine(view, chance)), v.parse(correction, tried), quietStep(chance));
  return {
    ...game,
    move: v.union([v.strictObject({ type: v.literal("correct"), correction }), game.move]),
    play: (state, seat, move, step) =>
      move.type === "correct"
        ? correct(state, move.correction, step)
        : game.play(state, seat, move, step),
    bot(view, level, chance) {
      const tried = chance.below(CORRECTS_ONE_IN) === 0 ? audit.corrections(view, chance) : [];
      const chosen = chance.shuffle(tried).find((each) => isAccepted(view, chance, each));
      return chosen ? { type: "correct", correction: chosen } : game.bot(view, level, chance);
    },
  };
}
