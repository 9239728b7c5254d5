import { count } from "#client/ui/phrasing.ts";

export default {
  review: {
    measure: "Victory cards",
    scored: (total: number) => `Led ${count(total, "fighter")} to an enemy base`,
    eliminated: (total: number) => `Saw off ${count(total, "foe")}`,
    parried: (total: number) => `Parried ${total} damage`,
    played: (total: number) => `Played ${count(total, "strategy card")}`,
    moved: (total: number) => `Advanced ${count(total, "square")}`,
    turns: (total: number) => `Held out for ${count(total, "turn")}`,
  },
};
