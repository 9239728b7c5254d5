import { type Beat, type Beats, fullIf, UNSEEN, type Watcher } from "#client/tabletop/beats.ts";
import { travelTime } from "#client/tabletop/motion.ts";
import type { PawnId } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import type { Move } from "#shared/games/hogwarts/voldemort/move.ts";
import { findPawn } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { foundOn } from "#shared/games/hogwarts/voldemort/routes.ts";
import type { Return, View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { attackBeat, soundOfCard, woundBeat } from "../core/fight-beats.ts";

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
  carried: { ms: 700, brief: 450, sound: "whoosh" },
  took: { ms: 500, sound: "coin" },
  drew: ({ card }) => ({ ms: card ? 800 : 300, brief: 0, sound: "card" }),
  gave: ({ to }, watcher) => fullIf(isOwn(to, watcher), { ms: 800, brief: 400, sound: "card" }),
  healed: (_, watcher) => blow(watcher, { ms: 450, brief: 0, sound: "heal" }),
  cast: ({ card }, watcher) => blow(watcher, { ms: 800, brief: 450, sound: soundOfCard(card) }),
  forgot: ({ pawn }, watcher) =>
    fullIf(isOwn(pawn, watcher), { ms: 800, brief: 400, sound: "card" }),
  struck: ({ destroyed }) =>
    destroyed
      ? { ms: 800, sound: "crash", vibration: "tap" }
      : { ms: 800, brief: 500, sound: "dice" },
  countdown: { ms: 800, sound: "whistle" },
  returned: { ms: 800, sound: "curse", vibration: "hit" },
  posted: { ms: 800, sound: "whoosh" },
  hid: { ms: 800, sound: "sparkle" },
  fightStarted: (_, watcher) => blow(watcher, { ms: 700, brief: 400, sound: "whoosh" }),
  attacked: ({ card }, watcher) => blow(watcher, attackBeat(card)),
  dodged: ({ dodges }, watcher) =>
    dodges.length > 0 ? blow(watcher, { ms: 700, brief: 0, sound: "dice" }) : UNSEEN,
  hurt: ({ pawn, life, shielded }, watcher) =>
    blow(watcher, {
      brief: 300,
      ...(shielded ? { ms: 650, sound: "block" } : woundBeat(life <= 0, isOwn(pawn, watcher))),
    }),
  fell: ({ to }, watcher) => ({ ms: 800, sound: isOwn(to, watcher) ? "good" : "bad" }),
  met: { ms: 800, sound: "curse" },
  // The bolt of the last roll must not land before its die does.
  dueled: ({ die, against }) =>
    against === null || against === die
      ? { ms: 800, sound: "dice" }
      : { ms: 1800, sound: "dice", vibration: "hit" },
};

/**
 * Only a walk with nothing to pick up plays itself, and the end of a turn. The rest roll dice, or
 * would tell by their speed that no card could be played.
 */
export function awaitsTap(move: Move, view: View): boolean {
  if (move.type === "walk") return foundOn(view, move.pawn, move.path).length > 0;
  return move.type !== "choose" && (move.type !== "pass" || view.phase.type === "fight");
}
