import { count } from "#client/ui/phrasing.ts";
import type { Aura, Effect, Target } from "#shared/games/harmone/cards.ts";
import type { Trigger } from "../../narration/card-text.ts";

export interface Grammar {
  triggers: Record<Trigger, string>;
  /** What each keyword means. */
  keywords: Record<"armor" | "thorns" | "charge" | "stun" | "advance" | "push", string>;
  /** A card has one chosen target, which its later effects point back to. */
  theSame: string;
  targets: Record<Target, string>;
  /** `who` is empty for an effect with no target. */
  effects: Record<Effect["do"], (amount: number, who: string) => string>;
  stats: Record<Aura["stat"], string>;
  /** `who` is the fighter whose card it is. */
  conditions: Record<NonNullable<Aura["while"]>, (who: string) => string>;
  /** Stands for that fighter where no other has been named. */
  pronoun: string;
  and: string;
  /** Added to `recover` on a fighter that is itself in the discards by then. */
  notItself: string;
  /** On a fighter's card, since its allies never include itself. */
  otherAllies: Partial<Record<Target, string>>;
  /** A bonus for someone else than the card itself. */
  grant(bonus: string, who: string): string;
}

const phrases: Grammar = {
  triggers: {
    placed: "When placed",
    attacks: "When it attacks",
    permanent: "Permanent",
    victory: "On Victory",
    eliminated: "When eliminated",
  },
  keywords: {
    armor: "Armour: attacks on it deal that much less.",
    thorns: "Thorns: whoever attacks it takes that much damage.",
    charge: "Charge: the attack that starts a fight deals that much more.",
    stun: "Stunned: it can neither move nor attack until its player’s turn ends.",
    advance:
      "Advancing is free, goes over empty squares only, and never leaves a fight. A stunned fighter stays put.",
    push: "A pushed fighter leaves its fight, and stops short of any square that is taken.",
  },
  theSame: "that fighter",
  targets: {
    self: "this fighter",
    rival: "the foe on its square",
    allies: "each ally",
    foes: "each foe",
    laneAllies: "each ally in its lane",
    laneFoes: "each foe in its lane",
    leadAlly: "the foremost ally",
    leadFoe: "the foremost foe",
    chosenAlly: "an ally",
    chosenFoe: "a foe",
    attacker: "the attacker",
    defender: "the defender",
  },
  effects: {
    damage: (amount, who) => `deal ${amount} damage to ${who}`,
    heal: (amount, who) => `heal ${amount} damage from ${who}`,
    strengthen: (amount, who) => `${who} gains ${amount} ATK`,
    weaken: (amount, who) => `${who} loses ${amount} ATK`,
    toughen: (amount, who) => `${who} gains ${amount} HP`,
    rouse: (amount, who) => `${who} gains ${amount} ATK for this turn`,
    advance: (amount, who) => `advance ${who} ${count(amount, "square")}`,
    push: (amount, who) => `push ${who} back ${count(amount, "square")}`,
    stun: (_, who) => `stun ${who}`,
    recall: (_, who) => `return ${who} to its player’s hand`,
    eliminate: (_, who) => `eliminate ${who}`,
    draw: (amount) => `draw ${count(amount, "card")}`,
    discard: (amount) => `your opponent discards ${count(amount, "card")} at random`,
    recover: (amount) =>
      `take back the last ${amount > 1 ? `${amount} fighters` : "fighter"} in your discards`,
    hasten: (amount) => `gain ${count(amount, "action")}`,
    hinder: (amount) => `your opponent loses ${count(amount, "action")}`,
    parry: (amount) => `the attack deals ${amount} less damage`,
  },
  stats: { attack: "ATK", hp: "HP", armor: "Armour", thorns: "Thorns", charge: "Charge" },
  conditions: {
    wounded: (who) => `while ${who} is wounded`,
    home: (who) => `while ${who} is on your base`,
    away: (who) => `while ${who} is past the middle`,
    trailing: () => "while you have fewer Victory cards",
  },
  pronoun: "it",
  and: " and ",
  notItself: ", other than this one",
  otherAllies: {
    allies: "each other ally",
    laneAllies: "each other ally in its lane",
    chosenAlly: "another ally",
  },
  grant: (bonus, who) => `${who} has ${bonus}`,
};

export default {
  cardText: phrases,
};
