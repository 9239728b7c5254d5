import { count } from "#client/ui/phrasing.ts";

export default {
  measure: "House points",
  feats: {
    missions: (total: number) => `Accomplished ${count(total, "mission")}`,
    bouts: (total: number) => `Won ${count(total, "prize")} from rivals`,
    exams: (total: number) => `Passed ${count(total, "exam")}`,
    damage: (total: number) => `Dealt ${total} damage`,
    magic: (total: number) => `Used ${count(total, "spell or potion", "spells and potions")}`,
    objects: (total: number) => `Found ${count(total, "object")}`,
    trips: (total: number) => `Made ${count(total, "trip")} by magic`,
    cards: (total: number) => `Drew ${count(total, "card")}`,
    steps: (total: number) => `Walked ${count(total, "square")}`,
  },
};
