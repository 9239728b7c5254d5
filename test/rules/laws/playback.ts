import { copyState, equal, isRecord } from "#shared/engine/json.ts";
import { heardBy } from "#shared/engine/step.ts";
import { holds, same } from "./claims.ts";
import { some } from "./trace.ts";

const MOVES_CHECKED = 300;

/** Where a value was changed to something that the move does not end on. */
function strays(before, shown, after, path) {
  if (equal(shown, before) || equal(shown, after)) return [];
  const parts = [before, shown, after];
  const alike = parts.every(isRecord) || parts.every((part) => part?.length === shown?.length);
  if (!alike || typeof shown !== "object" || shown === null) {
    return [`${path} is shown as ${JSON.stringify(shown)}, but ends as ${JSON.stringify(after)}`];
  }
  return Object.keys({ ...before, ...shown }).flatMap((key) =>
    strays(before?.[key], shown[key], after?.[key], `${path}.${key}`),
  );
}

/** A client's `during`, run over all of a move's events, agrees with the view that the move ends on. */
export function showsTruly({ game, audit, positions, samples }, client) {
  if (!client?.during) return;
  holds(audit.follows, "The audit does not say what `during` follows");
  for (const { state, seat, move, played } of new Set([
    ...samples,
    ...some(positions, MOVES_CHECKED),
  ])) {
    for (const viewer of [seat, null]) {
      const before = game.view(state, viewer);
      const after = game.view(played.state, viewer);
      const working = copyState(before);
      const events = heardBy(played.step.told, viewer);
      const shown = events.reduce((view, event) => client.during(view, event), working);
      const named = `${JSON.stringify(move)} (${events.map(({ type }) => type)})`;
      same(working, before, `Showing ${named} changed the view that it was given`);
      same(audit.follows(shown), audit.follows(after), `Showing ${named} falls behind`);
      same(strays(before, shown, after, "view"), [], `Showing ${named} goes astray`);
    }
  }
}
