import type { PokemonType } from "#shared/games/raid/effects/card.ts";
import type {
  Coins,
  Condition,
  Count,
  Effect,
  Passive,
} from "#shared/games/raid/effects/effect.ts";
import type { Mark } from "#shared/games/raid/effects/marks.ts";

export type Patient = Extract<Effect, { kind: "heal" }>["who"];

export interface Phrases {
  types: Record<PokemonType, string>;
  coins(coins: Coins): string;
  conditions: Record<Exclude<Condition, number>, string>;
  exactly(heads: number): string;
  provided(condition: string, effects: string): string;
  counts: Record<Count, string>;
  patients: Record<Patient, string>;
  /** `alone` is true when no printed damage is added to. */
  effect(effect: Effect, patient: string, alone: boolean): string;
  passive(passive: Passive): string;
  mark(mark: Mark): string;
  from: Record<"active" | "bench" | "anywhere", string>;
  once(kind: string): string;
  range(min: number, max: number | null, mean: number): string;
}

const phrases: Phrases = {
  types: {
    grass: "Grass",
    fire: "Fire",
    water: "Water",
    lightning: "Lightning",
    psychic: "Psychic",
    fighting: "Fighting",
    darkness: "Darkness",
    metal: "Metal",
    fairy: "Fairy",
    dragon: "Dragon",
    colorless: "Colorless",
  },
  coins(coins) {
    if (coins === "untilTails") return "flip a coin until tails";
    return coins === 1 ? "flip a coin" : `flip ${coins} coins`;
  },
  conditions: {
    heads: "on heads",
    tails: "on tails",
    allHeads: "if all are heads",
    allTails: "if all are tails",
    hurt: "if it is hurt",
    unhurt: "if it is unhurt",
    partnerHurt: "if its partner is hurt",
    bossHurt: "if the Boss is hurt",
    bossUnhurt: "if the Boss is unhurt",
    stayed: "unless it has just left the Bench",
    cameIn: "if it has just left the Bench",
    chosen: "if you choose",
  },
  exactly: (heads) => `on exactly ${heads} heads`,
  provided: (condition, effects) => `${condition}, ${effects}`,
  counts: {
    heads: "for each heads",
    tails: "for each tails",
    ownCounters: "for every 10 damage on it",
    partnerCounters: "for every 10 damage on its partner",
    bossCounters: "for every 10 damage on the Boss",
    partner: "if its partner stands",
  },
  patients: {
    self: "itself",
    partner: "its partner",
    both: "both your Pokémon",
    active: "your Active Pokémon",
    neediest: "your more damaged Pokémon",
  },
  effect(effect, patient, alone) {
    switch (effect.kind) {
      case "damage":
        if (effect.amount < 0) return `${-effect.amount} less damage`;
        return alone ? `${effect.amount} damage` : `${effect.amount} more damage`;
      case "fail":
        return "the attack does nothing";
      case "recoil":
        return `${effect.amount} damage to itself`;
      case "benchDamage":
        return `${effect.amount} damage to your Bench`;
      case "heal":
        if (effect.amount === "all") return `heals ${patient} fully`;
        return `heals ${patient} by ${effect.amount === "dealt" ? "the damage done" : effect.amount}`;
      case "guard":
        return `takes ${effect.amount} less in the Boss’s next turn`;
      case "shield":
        return "takes no damage in the Boss’s next turn";
      case "weaken":
        return `the Boss does ${effect.amount} less in its next turn`;
      case "charge":
        return `${effect.attack === undefined ? "" : `attack ${effect.attack + 1} `}does ${effect.amount} more next turn`;
      case "rest":
        return effect.what === "all" ? "cannot attack next turn" : "cannot be used next turn";
      case "switch":
        return "swaps places with its partner";
    }
  },
  passive(passive) {
    const team = "team" in passive && passive.team;
    switch (passive.kind) {
      case "armour":
        return `${team ? "both your Pokémon take" : "takes"} ${passive.amount} less from the Boss`;
      case "boost":
        return `${team ? "both your Pokémon do" : "does"} ${passive.amount} more damage`;
      case "thorns":
        return `does ${passive.amount} to the Boss whenever the Boss hurts it`;
      case "dodge":
        return "flips a coin when attacked, and takes no damage on heads";
      case "sturdy":
        return "if unhurt, survives any hit with 10 HP";
    }
  },
  mark(mark) {
    switch (mark.kind) {
      case "guard":
        return `Guard ${mark.amount}`;
      case "shield":
        return "Shielded";
      case "weaken":
        return `Weakened by ${mark.amount}`;
      case "charge":
        return `Charged +${mark.amount}`;
      case "rest":
        return mark.attack === null ? "Resting" : "One attack resting";
    }
  },
  from: {
    active: "once a turn, while Active",
    bench: "once a turn, from the Bench",
    anywhere: "once a turn",
  },
  once: (kind) => `one ${kind} a game for each pair`,
  range: (min, max, mean) =>
    `${max === null ? `${min} or more` : `${min} to ${max}`}, ${mean} on average`,
};

export default {
  effects: phrases,
};
