import { isCall } from "#shared/engine/advance.ts";
import { Stream, seeded } from "#shared/engine/chance.ts";
import { copyState, equal } from "#shared/engine/json.ts";
import { range } from "#shared/engine/list.ts";
import { predict } from "#shared/engine/predict.ts";
import { heardBy, quietStep, RecordedStep } from "#shared/engine/step.ts";
import { holds, same, throughJson } from "./claims.ts";
import { showsTruly } from "./playback.ts";
import { keepsSecrets } from "./secrets.ts";
import { movesOn } from "./stalling.ts";
import { attempt, some } from "./trace.ts";

function mayResign({ game, samples, seats }) {
  for (const { state } of samples) {
    for (const seat of range(seats)) {
      const working = copyState(state);
      const winners = game.resign(working, seat)?.winners ?? [];
      same(working, state, "Resigning changed the state");
      holds(!winners.includes(seat), `Seat ${seat} wins by resigning`);
      holds(
        winners.every((winner) => winner >= 0 && winner < seats),
        "A resignation's winner has no seat",
      );
    }
  }
}

function ends(trace) {
  const { game, positions, last, seats } = trace;
  mayResign(trace);
  for (const { state } of positions) {
    holds(game.outcome(state) === null, "A seat is asked to move in a game that is over");
  }
  const outcome = game.outcome(last);
  holds(outcome, `The game has no outcome after ${positions.length} moves`);
  same(game.actors(last), [], "A finished game still has actors");
  holds(
    outcome.winners.every((seat) => seat >= 0 && seat < seats),
    "A winner has no seat",
  );
}

function mangled(move) {
  const fields = Object.keys(move).filter((field) => field !== "type");
  const spoilt = fields.flatMap((field) =>
    [{ nonsense: true }, -1e9, "\u0000".repeat(5000)].map((junk) => ({ ...move, [field]: junk })),
  );
  return [null, 7, [], {}, { type: "nonsense" }, { ...move, nonsense: 1 }, ...spoilt];
}

function agrees(trace) {
  const { game } = trace;
  for (const position of trace.samples) {
    const { state, seat, move } = position;
    const before = JSON.stringify(state);
    const actors = game.actors(state);
    for (const viewer of trace.viewers) {
      const moves = game.moves(game.view(state, viewer));
      if (!actors.includes(viewer)) {
        same(moves, [], `Seat ${viewer} is no actor, but has moves`);
        const refused = Boolean(attempt(trace, position, viewer, move).refused);
        const called = isCall(game, state, viewer, move);
        holds(refused !== called, called ? "A call is refused" : "A seat that is no actor moved");
        continue;
      }
      holds(moves.length > 0, `Seat ${viewer} is an actor with no move`);
      for (const listed of some(moves, 40)) {
        const { refused } = attempt(trace, position, viewer, throughJson(listed));
        holds(!refused, `The listed move ${JSON.stringify(listed)} is refused: ${refused}`);
      }
    }
    for (const junk of mangled(move)) {
      const { refused } = attempt(trace, position, seat, junk);
      holds(refused, `The mangled move ${JSON.stringify(junk).slice(0, 200)} is accepted`);
    }
    for (const elsewhere of some(trace.samples, 12)) {
      const working = copyState(state);
      const refusal = game.play(working, seat, elsewhere.played.move, quietStep(seeded("agrees")));
      if (refusal) same(working, state, `Refusing with ${refusal.refused} changed the state`);
    }
    holds(JSON.stringify(state) === before, "Looking at a state changed it");
  }
}

function repeats({ game, key, options, seats, positions }) {
  const inPlace = quietStep(new Stream(key));
  const working = game.setup(options, seats, inPlace);
  const chance = new Stream(key);
  let restored = game.setup(options, seats, quietStep(chance));
  same(restored, positions[0].state, "The same seed gives another set-up");
  for (const { seat, move, played } of positions) {
    restored = { ...throughJson({ ...restored, options: null }), options };
    const step = new RecordedStep(chance);
    game.play(restored, seat, throughJson(played.move), step);
    game.play(working, seat, throughJson(played.move), inPlace);
    const after = `after ${JSON.stringify(move)}`;
    same(restored, played.state, `The state differs through JSON ${after}`);
    same(working, played.state, `The state differs when played in place ${after}`);
    same(throughJson(step.told), played.step.told, `The events differ ${after}`);
  }
}

function predicts(trace) {
  const { game } = trace;
  for (const position of trace.samples) {
    const { state, seat } = position;
    const view = throughJson(game.view(state, seat));
    same(view, game.view(state, seat), "A view is not plain JSON");
    const imagined = game.imagine(view, seeded("imagine"));
    same(game.view(imagined, seat), view, "An imagined state does not lie behind its view");

    for (const move of [position.move, ...some(game.moves(view), 6)]) {
      const played = attempt(trace, position, seat, move);
      const prediction = predict(game, view, seat, move);
      const named = JSON.stringify(move);
      if (prediction === null) {
        holds(
          played.drewChance || played.step.consulted,
          `${named} could be predicted, but is not`,
        );
        continue;
      }
      const truth = {
        view: game.view(played.state, seat),
        actors: game.actors(played.state),
        events: heardBy(played.step.told, seat),
      };
      same(prediction, truth, `The prediction of ${named} is wrong`);
    }
    holds(equal(view, game.view(state, seat)), "Predicting changed the view");
  }
}

function conserves({ audit, positions, last }) {
  const counts = [...positions.map(({ state }) => state), last].map((state) => audit.pieces(state));
  const start = counts.findIndex((pieces) => pieces !== null);
  holds(counts[start]?.length > 0, "The audit counts no piece");
  const expected = counts[start].toSorted();
  for (let index = start; index < counts.length; index++) {
    const move = JSON.stringify(positions[index - 1]?.move);
    same(counts[index]?.toSorted(), expected, `A piece appears or vanishes after ${move}`);
  }
}

const onEach = (law) => (traces, client) => {
  for (const trace of traces) {
    try {
      law(trace, client);
    } catch (error) {
      error.message = `${error.message}\n(seed: ${trace.seed})`;
      throw error;
    }
  }
};

/** Each law takes the traces of one set of options and the game's client, and throws if it does not hold. */
export const LAWS = {
  ends: onEach(ends),
  agrees: onEach(agrees),
  repeats: onEach(repeats),
  "keeps secrets": keepsSecrets,
  predicts: onEach(predicts),
  conserves: onEach(conserves),
  "shows truly": onEach(showsTruly),
  "moves on": onEach(movesOn),
};
