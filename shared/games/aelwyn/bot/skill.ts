import type { Level } from "#shared/engine/game.ts";
import type { PublicState } from "../shapes.ts";
import { type Judgement, PLAIN } from "./judgement.ts";
import { outlook } from "./outlook.ts";

/** All that sets a `strong` bot apart from a `normal` one. */
export interface Skill {
  judge(tower: PublicState): Judgement;
  /** The share of its decisions in which it lapses, while it is loyal and holds a plaque. */
  lapses: number;
  /** How often it takes each kind of player to choose poorly. A loyal person does so more than a loyal bot. */
  poorChoices: { loyal: number; traitor: number };
}

export const SKILLS: Record<Exclude<Level, "random">, Skill> = {
  normal: { judge: () => PLAIN, lapses: 0.05, poorChoices: { loyal: 0.12, traitor: 0.45 } },
  strong: { judge: outlook, lapses: 0.02, poorChoices: { loyal: 0.06, traitor: 0.4 } },
};
