import { count } from "#client/ui/phrasing.ts";

export default {
  review: {
    measure: "HP left",
    team: "The team",
    lastBlow: "Struck the last blow",
    dealt: (total: number) => `Dealt ${total} damage`,
    healed: (total: number) => `Healed ${total} HP`,
    cheered: (total: number) => `Gave ${count(total, "cheer")}`,
    endured: (total: number) => `Stood up to ${total} damage`,
    switched: (total: number) => `Made ${count(total, "swap")}`,
    bossCards: (total: number) => `Played ${count(total, "Boss card")}`,
    attacked: (total: number) => `Led ${count(total, "attack")}`,
  },
};
