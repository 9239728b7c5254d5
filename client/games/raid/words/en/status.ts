import type { Reason } from "#shared/games/raid/shapes.ts";

const refusals: Record<Reason, string> = {
  not_now: "That cannot be done now.",
  not_your_pair: "That pair is another player’s.",
  already_picked: "That pair has already picked.",
  not_won: "Only the creatures won before this Boss may fight it.",
  creature_taken: "That creature is already in a pair. Choose another.",
  already_retreated: "A pair retreats once a turn.",
  bench_down: "The benched Pokémon is knocked out.",
  no_such_action: "This Pokémon cannot do that.",
  resting: "It must rest this turn.",
  once_a_game: "A pair can do that only once a game.",
  once_a_turn: "That ability has been used this turn.",
  wrong_place: "That ability does not work from this place.",
  needs_result: "Enter the result of this text.",
  takes_no_result: "The game works this text out by itself.",
  no_choice: "This text offers no choice.",
  must_attack: "A Pokémon that can attack must do so.",
  bad_target: "This cheer cannot go to that Pokémon.",
  already_down: "That Pokémon is already knocked out.",
  doubled_apart: "One pair’s damage is doubled: deal pair by pair until it has attacked.",
  markers_in_play: "More Pokémon than that are knocked out now: bring one back first.",
};

export default {
  position: {
    boss: (name: string, level: number, left: number, hp: number, knockOuts: number) =>
      `${name}, level ${level}, has ${left} of ${hp} HP. Knock-outs: ${knockOuts} of 4.`,
    pair: (name: string, pokemon: string) => `${name}: ${pokemon}.`,
    ploys: (now: string, next: string) => `This round: ${now} Next round: ${next}`,
    toBreak: (damage: number) =>
      damage === 0 ? "The wind-up is broken." : `The wind-up needs ${damage} more.`,
    unpicked: "no Pokémon yet",
  },

  refusals,

  status: {
    yours: {
      warning: "pick stronger Pokémon, or fight anyway.",
      cheer: "draw a cheer.",
      double: "tap the Pokémon whose damage is doubled.",
      healOne: "tap the Pokémon to heal.",
      attack: "choose an attack.",
      hit: "enter the damage.",
    },
    ask: (pair: string, what: string) => `${pair}: ${what}`,
    pick: "Choose your Pokémon.",
    draw: "Draw a Boss card.",
    endTurn: "Tap any Pokémon that is knocked out, then go on.",
    picking: (names: string) => `Waiting for ${names} to choose.`,
    cheering: (name: string) => `${name} is cheering.`,
    playing: (name: string, pair: number) => `${name} is playing pair ${pair}.`,
    playingFor: (name: string, pair: string) => `${name} is playing for ${pair}.`,
    attacking: (name: string) => `${name} is attacking.`,
    drawing: (name: string) => `${name} is drawing for the Boss.`,
    bossAttacks: (boss: string) => `${boss} attacks!`,
    won: (boss: string) => `${boss} is defeated!`,
    lost: (boss: string) => `Four knock-outs: ${boss} wins.`,
    resigned: "The team gave up.",
    boss: "Boss",
    damage: "Damage done",
    knockOuts: "Knock-outs",
    rounds: "Rounds",
  },
};
