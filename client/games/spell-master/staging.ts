import { type Beat, type Beats, fullIf, UNSEEN } from "#client/tabletop/beats.ts";
import { travelTime } from "#client/tabletop/motion.ts";
import type { Move } from "#shared/games/spell-master/move.ts";
import type { SpellMaster } from "#shared/games/spell-master/shapes.ts";

const CRIED: Beat = { ms: 700, brief: 0 };

/** A result is read, not just glimpsed, so it stays longest. In brief it is one line over the hall. */
export const beats: Beats<SpellMaster> = {
  enrolled: UNSEEN,
  roundBegan: { ms: 700, brief: 300, sound: "note" },
  walked: ({ path }) => ({
    ms: travelTime(path.length),
    brief: 160 + 35 * path.length,
    sound: "move",
  }),
  drew: { ...CRIED, sound: "card" },
  foundNothing: { ...CRIED, sound: "bad" },
  endedTurn: UNSEEN,
  handedIn: { ...CRIED, sound: "card" },
  medalMoved: { ms: 500, brief: 300, sound: "whoosh" },
  examOpened: { ms: 300, brief: 0 },
  answered: UNSEEN,
  voted: UNSEEN,
  unheard: { ms: 700 },
  retried: UNSEEN,
  appealed: ({ upheld }) => ({ ms: 700, sound: upheld ? "good" : "bad" }),
  fined: { ms: 700, sound: "coin" },
  // The player's own result waits for a tap, so its beat need not.
  marked: ({ seat, points, honours }, { you }) => {
    const pass = honours ? "cheer" : "sparkle";
    const sound = points >= 2 ? pass : "bad";
    return seat === you ? { ms: 800, sound, vibration: "tap" } : { ms: 2000, brief: 700, sound };
  },
  met: ({ rival }, { you }) =>
    rival === you
      ? { ms: 700, sound: "block", vibration: "tap" }
      : { ms: 700, brief: 400, sound: "block" },
  unarmed: ({ seat }, { you }) => fullIf(seat === you, CRIED),
  armed: { ...CRIED, sound: "card" },
  cast: { ...CRIED, sound: "spell" },
  juryTied: { ms: 700 },
  duelWon: ({ seat, rival }, { you }) =>
    rival === you
      ? { ms: 2400, sound: "hit", vibration: "hit" }
      : fullIf(seat === you, { ms: 2400, brief: 800, sound: "cheer" }),
  duelFailed: ({ seats }, { you }) =>
    fullIf(
      seats.some((seat) => seat === you),
      { ms: 2400, brief: 800, sound: "bad" },
    ),
  lastRound: { ms: 1400, sound: "sparkle" },
  ended: { ms: 700 },
};

/** An answer stands for many, and a spell is read before it is chosen. */
export const awaitsTap = ({ type }: Move): boolean => type !== "endTurn" && type !== "draw";
