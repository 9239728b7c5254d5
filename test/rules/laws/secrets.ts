import { seeded } from "#shared/engine/chance.ts";
import { copyState, equal } from "#shared/engine/json.ts";
import { range } from "#shared/engine/list.ts";
import { heardBy } from "#shared/engine/step.ts";
import { holds, same } from "./claims.ts";
import { attempt, some } from "./trace.ts";
import { checkOtherChance, checkTwins } from "./twins.ts";

export function reshuffled(trace, state, viewer, chance) {
  const other = copyState(state);
  trace.audit.reshuffle?.(other, viewer, chance);
  return other;
}

function texts(value) {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return Object.values(value).flatMap(texts);
}

function checkEvents({ audit, viewers }, before, after, told) {
  for (const viewer of viewers) {
    const said = new Set(texts(heardBy(told, viewer)));
    const suspects = audit.hidden(after, viewer).filter((id) => said.has(id));
    if (suspects.length === 0) continue;
    const wasHidden = audit.hidden(before, viewer);
    const leaks = suspects.filter((id) => wasHidden.includes(id));
    same(leaks, [], `An event tells seat ${viewer} what is hidden from it`);
  }
}

/** Tries moves that the seat had a little earlier or later, most of which are refused here. */
function checkRefusals(trace, position, viewer, other) {
  const tried = [position.move, ...some(trace.samples, 4).map(({ move }) => move)];
  for (const move of tried) {
    same(
      attempt(trace, position, viewer, move, other).refused,
      attempt(trace, position, viewer, move).refused,
      `The answer to ${JSON.stringify(move)} depends on what seat ${viewer} cannot see`,
    );
  }
}

const declares = ({ step }) => step.consulted || step.revealed;

/** A move that declares no secret must look the same to a seat, whatever is hidden from it. */
function checkMove(trace, position, viewer, other) {
  const { played } = position;
  const again = attempt(trace, position, position.seat, position.move, other);
  if ("refused" in again) return;
  if (declares(played) || declares(again)) {
    checkTwins(trace, position, viewer, again, "reshuffle");
    return;
  }
  const sent = ({ state, step }) => [trace.game.view(state, viewer), heardBy(step.told, viewer)];
  same(
    sent(again),
    sent(played),
    `${JSON.stringify(position.move)} shows seat ${viewer} a secret that it does not declare`,
  );
}

export function keepsSecrets(traces) {
  let changed = false;
  for (const trace of traces) {
    const { game, positions } = trace;
    const chance = seeded(`secrets ${trace.seed}`);
    const first = positions[0].state;
    checkEvents(trace, first, first, trace.opening.told);
    for (const { state, played } of positions)
      checkEvents(trace, state, played.state, played.step.told);

    for (const position of trace.samples) {
      if (declares(position.played)) checkOtherChance(trace, position);
      for (const viewer of trace.viewers) {
        const other = reshuffled(trace, position.state, viewer, chance);
        if (equal(other, position.state)) continue;
        changed = true;
        const sent = (state) => {
          const view = game.view(state, viewer);
          const goesOn = range(trace.seats).map((seat) => game.resign(state, seat) === null);
          return { view, actors: game.actors(state), moves: game.moves(view), goesOn };
        };
        same(sent(other), sent(position.state), `Seat ${viewer} is sent something hidden from it`);
        if (viewer !== null) checkRefusals(trace, position, viewer, other);
        checkMove(trace, position, viewer, other);
      }
    }
  }
  const { audit, options } = traces[0];
  const consults = traces.some(({ positions }) =>
    positions.some(({ played }) => played.step.revealed),
  );
  if (audit.reshuffle && !audit.open?.(options))
    holds(changed, "The audit's reshuffle never changed a state");
  else holds(!consults, "The rules reveal a secret, but the audit says that there is none");
}
