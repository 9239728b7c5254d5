import type { Mention } from "../../narration/names.ts";

export default {
  story: {
    unknown: (pair: Mention) => `${pair.subject}’s Pokémon`,
    picked: (pair: Mention, cards: string) => `${pair.subject} picks ${cards}.`,
    warned: (total: number) => `The team totals only ${total}: it will be hard to win.`,
    began: (boss: string, level: number) => `${boss} appears, at level ${level}!`,
    round: (round: number) => `Round ${round}: the players’ turn.`,
    announced: (boss: string, ploy: string, text: string) => `${boss}’s ploy: ${ploy}. ${text}`,
    unleashed: (boss: string, ploy: string) => `${boss}: ${ploy}!`,
    staggered: (boss: string) => `${boss} staggers: its wind-up is broken!`,
    switched: (who: string) => `${who} steps into the Active Spot.`,
    uses: (who: string, what: string) => `${who} uses ${what}.`,
    attacks: (pair: Mention) => `${pair.subject} attacks.`,
    totalled: (pairs: string) => `${pairs} attack, with one total.`,
    passed: (pair: Mention) => `${pair.subject} cannot attack.`,
    flipped: (sides: string) => `Coin flip: ${sides}.`,
    failed: "The attack does nothing.",
    bossDamaged: (boss: string, amount: number, left: number) =>
      `${boss} takes ${amount} damage, and has ${left} HP left.`,
    damaged: (who: string, amount: number) => `${who} takes ${amount} damage.`,
    healed: (who: string, amount: number) => `${who} is healed by ${amount}.`,
    marked: (who: string, mark: string) => `${who}: ${mark}.`,
    withstood: {
      dodge: (who: string) => `${who} dodges.`,
      sturdy: (who: string) => `${who} holds on.`,
      protection: (who: string) => `${who} takes no damage.`,
    },
    knockedOut: (who: string, count: number) => `${who} is knocked out. That makes ${count} of 4.`,
    cheered: (who: string, cry: string, text: string) => `${who} cheers: “${cry}” ${text}`,
    doubled: (pair: Mention) => `${pair.subject} will do double damage.`,
    revived: (who: string) => `${who} is back, unhurt.`,
    bossTurn: (boss: string) => `It is ${boss}’s turn.`,
    bossAttacked: (boss: string, attack: string, pair: Mention, damage: number) =>
      `${boss} uses ${attack} (${damage}) on ${pair.object}.`,
    replaced: (pair: Mention) =>
      `A card aims at ${pair.owner} Pokémon, which is knocked out: it is replaced.`,
    reshuffled: { boss: "The Boss’s deck is reshuffled.", cheer: "The cheers are reshuffled." },
    corrected: "The host corrects a figure.",
  },
};
