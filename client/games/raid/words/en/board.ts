import { KNOCK_OUT_LIMIT } from "#shared/games/raid/damage.ts";

export default {
  hand: {
    hand: "Your move",
    watching: "What is happening",
    yours: (name: string) => `Your ${name}`,
    retreat: "Retreat",
    bringIn: (name: string) => `Bring in ${name}`,
    ability: "Ability",
    chosen: "with the option",
    left: (hp: number) => `${hp} HP left`,
    pass: "Pass",
    cheer: "Draw a cheer",
    draw: "Draw a Boss card",
    endTurn: "Players’ turn",
    coin: "Flip a coin",
    deal: (damage: number) => (damage === 0 ? "No damage" : `Deal ${damage}`),
    withCheers: "with the cheers",
    dealFirst: (damage: number, pairs: number) =>
      pairs === 1 ? `after dealing ${damage}` : `after ${damage} for ${pairs} pairs`,
    wasTotal: (damage: number, pairs: number) => `if ${damage} was for ${pairs} pairs`,
    erase: "Erase",
    apply: "Apply",
    bonuses: "Cheers and other bonuses are added for you.",
    result: {
      damage: "Damage to the Boss",
      recoil: "Damage to itself",
      benchDamage: "Damage to its partner",
      heal: "Healed on itself",
      healPartner: "Healed on its partner",
      guard: "Less damage next turn",
    },
  },

  arena: {
    health: "The Boss’s HP",
    knockOuts: (count: number) => `Knock-outs: ${count} of ${KNOCK_OUT_LIMIT}`,
    limit: (cards: number) => (cards === 1 ? "1 card a turn" : `Up to ${cards} cards a turn`),
  },

  cardFace: {
    ability: "Ability",
    manual: "You enter the result.",
    allIgnored: "Its text does not apply in a raid.",
    ignored: (text: string) => `Ignored in a raid: ${text}`,
    atFirst: (damage: number) => `${damage} on the first turn`,
    weakness: "Weakness",
    resistance: "Resistance",
  },

  deckCards: { again: "Draw again", stop: "Stop", limit: "Limit" },

  mats: {
    aim: (who: string) => `Give the cheer to ${who}`,
    knockOut: (who: string) => `Knock out ${who}`,
    threat: (damage: number) => `about to take ${damage}`,
    callKnockOut: "KO?",
    double: "Damage ×2",
    spent: (kind: string) => `${kind} used`,
  },

  playedCards: {
    played: "The Boss’s cards",
    inPlay: "Cards in play",
    enlarge: "Enlarge the cards in play",
  },

  ploys: {
    title: "The Boss’s ploys",
    now: "This round",
    next: "Next round",
    soon: "Next",
    toBreak: (damage: number) => `${damage} to go`,
    broken: "Broken!",
    safe: "Its blow will not come.",
  },
};
