import { type Beat, type Beats, fullIf, UNSEEN, type Watcher } from "#client/tabletop/beats.ts";
import { travelTime } from "#client/tabletop/motion.ts";
import type { PawnId } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import type { Move } from "#shared/games/hogwarts/voldemort/move.ts";
import { findPawn } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { foundOn } from "#shared/games/hogwarts/voldemort/routes.ts";
import type { Return, View } from "#shared/games/hogwarts/voldemort/shapes.ts";

const isOwn = (pawn: PawnId, { view, you }: Watcher<View>): boolean =>
  findPawn(view, pawn)?.seat === you;

/** In full when it is one of the watcher's own pawns that fights. */
function blow(watcher: Watcher<View>, beat: Beat): Beat {
  const { phase } = watcher.view;
  const pawns = phase.type === "fight" ? phase.fight.pawns : [];
  return fullIf(
    pawns.some((pawn) => isOwn(pawn, watcher)),
    beat,
  );
}

export const beats: Beats<Return> = {
  chose: UNSEEN,
  rolled: { ms: 500, brief: 0, sound: "dice" },
  walked: ({ way }) => ({ ms: travelTime(way.length), brief: 400, sound: "move" }),
  carried: { ms: 700, brief: 450, sound: "move" },
  took: { ms: 500, sound: "move" },
  drew: ({ card }) => ({ ms: card ? 800 : 300, brief: 0, sound: "card" }),
  gave: ({ to }, watcher) => fullIf(isOwn(to, watcher), { ms: 800, brief: 400 }),
  healed: (_, watcher) => blow(watcher, { ms: 450, brief: 0 }),
  cast: (_, watcher) => blow(watcher, { ms: 800, brief: 450, sound: "card" }),
  forgot: ({ pawn }, watcher) => fullIf(isOwn(pawn, watcher), { ms: 800, brief: 400 }),
  struck: ({ destroyed }) =>
    destroyed ? { ms: 800, sound: "good" } : { ms: 800, brief: 500, sound: "dice" },
  countdown: { ms: 800 },
  returned: { ms: 800, sound: "bad", vibration: "hit" },
  posted: { ms: 800 },
  hid: { ms: 800 },
  fightStarted: (_, watcher) => blow(watcher, { ms: 700, brief: 400 }),
  attacked: (_, watcher) => blow(watcher, { ms: 800, brief: 0, sound: "dice" }),
  dodged: ({ dodges }, watcher) =>
    dodges.length > 0 ? blow(watcher, { ms: 700, brief: 0, sound: "dice" }) : UNSEEN,
  hurt: (_, watcher) => blow(watcher, { ms: 550, brief: 300, sound: "hit" }),
  fell: { ms: 800, sound: "bad" },
  met: { ms: 800 },
  dueled: { ms: 800, sound: "dice" },
};

/**
 * Only a walk with nothing to pick up plays itself, and the end of a turn. The rest roll dice, or
 * would tell by their speed that no card could be played.
 */
export function awaitsTap(move: Move, view: View): boolean {
  if (move.type === "walk") return foundOn(view, move.pawn, move.path).length > 0;
  return move.type !== "choose" && (move.type !== "pass" || view.phase.type === "fight");
}
