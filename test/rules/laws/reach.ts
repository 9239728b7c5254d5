// A law says nothing of what its traces never reach.
import { seeded } from "#shared/engine/chance.ts";
import { equal } from "#shared/engine/json.ts";
import { holds, same } from "./claims.ts";
import { reshuffled } from "./secrets.ts";

/** The phases that the costly checks were run in, the secrets that they varied, and the rulings made. */
export function reachOf(traces) {
  const reached = new Set();
  for (const trace of traces) {
    const { audit, samples, viewers } = trace;
    const chance = seeded(`reach ${trace.seed}`);
    reached.add(`phase ${audit.phase(trace.last)}`);
    for (const { state, move } of samples) {
      reached.add(`phase ${audit.phase(state)}`);
      if (move.type === "correct") reached.add("a correction");
      for (const viewer of viewers) {
        const other = reshuffled(trace, state, viewer, chance);
        for (const [name, secret] of Object.entries(audit.secrets)) {
          const value = secret(state, viewer);
          if (value !== null && !equal(value, secret(other, viewer))) reached.add(`secret ${name}`);
        }
      }
    }
  }
  return [...reached];
}

export function checkReach(game, audit, reached) {
  const secrets = Object.keys(audit.secrets);
  holds(!audit.reshuffle || secrets.length > 0, "The audit reshuffles, but names no secret");
  holds(!game.resume || audit.position, "The audit gives no position to resume from");
  const named = [
    ...audit.phases.map((phase) => `phase ${phase}`),
    ...secrets.map((name) => `secret ${name}`),
    ...(game.referee ? ["a correction"] : []),
  ];
  const outside = (list, other) => [...new Set(list)].filter((item) => !other.includes(item));
  same(outside(named, reached), [], "The traces never reach what the audit names");
  same(outside(reached, named), [], "The traces reach what the audit does not name");
}
