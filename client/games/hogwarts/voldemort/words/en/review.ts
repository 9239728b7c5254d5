import { count } from "#client/ui/phrasing.ts";

export default {
  measure: "The way to victory, in percent",
  feats: {
    horcruxes: (total: number) => `Destroyed ${count(total, "Horcrux", "Horcruxes")}`,
    fights: (total: number) => `Won ${count(total, "fight")}`,
    tokens: (total: number) => `Found ${count(total, "token")}`,
    damage: (total: number) => `Dealt ${total} damage`,
    gifts: (total: number) => `Made ${count(total, "gift")} to a friend`,
    steps: (total: number) => `Walked ${count(total, "square")}`,
  },
};
