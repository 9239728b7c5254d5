export default {
  advice: {
    pick: (names: string) => `Take the ready-made team of ${names}.`,
    power: (damage: number) => `It does up to ${damage}, and the Boss’s level follows the team.`,
    aim: (who: string) => `Give the cheer to ${who}.`,
    mostHurt: (damage: number) => `No Pokémon has more to heal: ${damage}.`,
    hitsHard: (damage: number) => `Its attack of ${damage} will count twice.`,
    willAttack: "Its pair attacks this turn.",
    retreat: (name: string) => `Retreat, to bring in ${name}.`,
    use: (name: string) => `Use ${name}.`,
    chosen: (name: string) => `Use ${name}, with its option.`,
    free: "It is free: you still attack afterwards.",
    plain: {
      insist: ["Fight anyway.", "The cheers help even a weak team."],
      cheer: ["Draw a cheer.", "A knocked-out Pokémon helps the others, then comes back unhurt."],
      pass: ["Pass.", "Your Active Pokémon has no attack that it may use this turn."],
      draw: ["Draw a Boss card.", "The Boss’s turn goes on until a card, or its limit, stops it."],
      endTurn: ["Go on to the players’ turn.", "The Boss has played all its cards."],
    },
  },

  reasons: {
    finishes: (left: number) => `It knocks the Boss out: only ${left} HP are left.`,
    breaks: (needed: number) => `It does the ${needed} that still break the wind-up.`,
    towardBreak: (damage: string, needed: number) =>
      `The wind-up needs ${needed} more, and this does ${damage}.`,
    survives: (name: string, left: number, other: string) =>
      `${name} comes through the ploy with ${left} HP. With ${other}, it could be knocked out.`,
    underSpikes: (other: string, cost: number) =>
      `It stays under the spikes: ${other} could cost ${cost} HP.`,
    capped: (cap: number) => `The cocoon lets only ${cap} through, however big the attack.`,
    biggest: (name: string, damage: string) => `No attack of ${name} does more now: ${damage}.`,
    bears: (name: string, left: number) => `${name} can take the ploy: ${left} HP will be left.`,
    worthMore: (damage: string) => `It does ${damage}, and its effect is worth more than the rest.`,
    harmless: (damage: string, other: string) =>
      `It does ${damage}, without the drawback of ${other}.`,
    sinks: (name: string, cost: number) =>
      `If ${name} attacks from where it stands, the quicksand costs it ${cost} HP.`,
    outshines: (name: string, other: string) =>
      `${name} has more HP left than ${other}, so the eclipse would strike it here.`,
    escapes: (name: string) => `The Boss’s ploy would knock ${name} out where it stands.`,
    takesBlow: (name: string, left: number, other: string, less: number) =>
      `The Boss’s ploy is about to strike here: ${name} has ${left} HP, and ${other} only ${less}.`,
    shelters: (name: string, left: number) =>
      `${name} has ${left} HP: one Boss card could knock it out, and cards never hit the Bench.`,
    opens: (name: string, attack: string) => `${name} can then use ${attack}.`,
  },
};
