import type { Reason } from "#shared/games/aelwyn/shapes.ts";

const refusals: Record<Reason, string> = {
  wrong_phase: "That is not possible at this point of the round.",
  hero_taken: "That hero is already taken.",
  someone_must_roll: "Someone must roll each round, and nobody has.",
  no_hexagon: "There is no hexagon there.",
  hexagon_taken: "There is already a die on that hexagon.",
  same_hexagon: "A hero cannot take the same hexagon twice running.",
  out_of_reach: "No arrow leads to that hero.",
  too_many_points: "There are not that many points to share.",
  beyond_full_life: "A hero cannot have more than 9 life.",
  no_plaque: "That hero has no plaque, and cannot be possessed.",
  already_sealed: "A red rock already seals that pillar.",
  already_guarded: "A yellow rock already guards that pillar.",
  pillar_fallen: "That pillar has already fallen.",
  cannot_carry: "The Monk can only take a die that has not moved this round.",
};

export default {
  refusals,

  status: {
    yours: {
      choose: "Choose a hero",
      roll: "roll your die, or rest",
      blind: "throw your die blind, or rest",
      place: (face: number) => `pick a hexagon for your ${face}`,
      wave: "Roll the wave of spirits",
      shot: "shoot now, or hold your shot",
      shield: "tap a hero to shield",
      heal: "Share out the healing",
      cure: "Try a cure, or go on",
      red: "Tap a black pillar to seal it",
      yellow: "Tap a white pillar to guard it",
      black: "Endure the spell, or give up a pillar",
      walls: "Share out the walls",
      teleport: "teleport to a hexagon",
      carry: "take another die along",
      stay: "keep your shot, or roll again",
    },
    to: (hero: string, task: string) => `${hero}: ${task}`,
    resolving: "The wave strikes…",
    throwing: (hero: string) => `${hero} throws blind…`,
    choosing: (name: string) => `${name} is choosing a hero.`,
    waving: (name: string) => `${name} rolls the wave.`,
    playing: (name: string, hero: string) => `${name} is playing ${hero}.`,
    puppet: (hero: string) => `The spirits move ${hero}.`,
    why: {
      sealed: "The four black pillars are sealed: the tower is saved.",
      pillars_fell: "The last white pillar has fallen, and the tower with it.",
      heroes_fell: "No hero is left to hold the tower.",
    },
    resigned: "The heroes have left the tower to the spirits.",
    lines: {
      level: "Level",
      rounds: "Rounds",
      sealed: "Black pillars sealed",
      upright: "White pillars standing",
      heroes: "Heroes standing",
      possessed: "Possessed",
    },
  },
};
