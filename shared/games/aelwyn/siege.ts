import { baseDamage } from "./attack.ts";
import { unguarded, upright } from "./chests.ts";
import type { Corner } from "./content/tower.ts";
import { cracksPerPillar } from "./level.ts";
import type { PublicState, State, Step } from "./shapes.ts";

// A house rule. By the rulebook a resting hero is safe and nothing presses, so a team can wait out
// any danger while one die opens the chests. Here the spirits that get through wear the tower down.

/** The cracks that would bring the last white pillar down. Null where the tower does not crack. */
export function cracksToRuin(tower: PublicState): number | null {
  const sturdiness = cracksPerPillar(tower);
  return sturdiness && Math.max(0, upright(tower).length * sturdiness - tower.cracks);
}

/** A yellow rock guards only against throws, but its pillar is among the last to give way. */
export function weakestPillar(tower: PublicState): Corner | undefined {
  return unguarded(tower)[0] ?? upright(tower)[0];
}

export function crackTower(state: State, step: Step): null {
  const sturdiness = cracksPerPillar(state);
  const added = baseDamage(state);
  if (sturdiness === null || added === 0) return null;
  state.cracks += added;
  step.emit({ type: "cracked", added, cracks: state.cracks });
  while (state.cracks >= sturdiness) {
    const pillar = weakestPillar(state);
    if (!pillar) break;
    state.white[pillar] = "fallen";
    state.cracks -= sturdiness;
    step.emit({ type: "crumbled", pillar, cracks: state.cracks });
  }
  return null;
}
