import { count } from "#client/ui/phrasing.ts";
import type { Threat } from "#shared/games/hogwarts/core/tactics.ts";

export default {
  chooser: { back: "Back" },
  fightScene: {
    hits: "Hits",
    shielded: "Shielded",
    threat: ({ damage, dodged }: Threat) =>
      dodged ? `${count(damage, "hit")} coming` : `${damage} life at stake`,
  },
  inkMap: { map: "Map of Hogwarts", closer: "Zoom in", further: "Zoom out", whole: "Whole map" },
  squareWords: {
    rosette: "Rosette",
    bridge: "Bridge",
    square: (noun: string) => `${noun} square`,
    near: (name: string, place: string) => `${name} (near ${place})`,
    draw: (cards: string) => `Draw ${cards}.`,
    gain: (life: number) => `Gain ${life} life.`,
    passage: (to: string, cost: number) => `Secret passage: ${to} (${cost ? "one step" : "free"}).`,
  },
  table: {
    toWin: (chance: string) => `${chance} to win`,
    previous: "Previous square",
    next: "Next square",
  },
};
