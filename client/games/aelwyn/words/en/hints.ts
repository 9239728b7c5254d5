import { count } from "#client/ui/phrasing.ts";

export default {
  advice: {
    choose: (hero: string) => `Choose ${hero}`,
    roll: "Roll your die",
    rest: "Rest this round",
    shoot: "Shoot now",
    hold: "Hold your shot",
    stay: "Stay in place with your shot",
    put: (hexagon: string) => `Put the die on ${hexagon}`,
    carry: (hero: string, hexagon: string) => `Take ${hero} to ${hexagon}`,
    share: (shares: string) => `Share out: ${shares}`,
    keep: "Give nothing",
  },

  gains: {
    doubled: "The die counts double there.",
    attack: (attack: number, before: string, after: string) =>
      `The attack rises to ${attack}, and the damage to expect goes from ${before} to ${after}.`,
    noAttack: "Under the Demon, the attack counts for nothing.",
    opens: (points: number, chests: number) =>
      `That makes ${count(points, "point")} on chests, which opens ${chests}.`,
    short: (points: number, missing: number) =>
      `That makes ${count(points, "point")} on chests, ${missing} short of opening one.`,
    healing: (points: number) => `The healing rises to ${points}.`,
    walls: (walls: number) => `It builds ${count(walls, "wall")} against the next waves.`,
    laterWalls: "It builds again the walls that this wave breaks.",
    keeps: (face: number) =>
      `It keeps the ${face} for the next round, with no blind throw to fear.`,
    outOfRange: "The Archer is out of range there.",
    reaches: (heroes: string) => `The arrows reach ${heroes}.`,
  },

  reasons: {
    sabotage: "You are the traitor, and this is what hurts the team most.",
    fresh: (hero: string) => `${hero} is at full life, and would regain nothing by resting.`,
    needed: (hero: string, life: number) =>
      `${hero} still has ${life} life, and a resting hero adds no points to the round.`,
    rest: (hero: string, life: number) =>
      `${hero} has ${life} life. At rest it takes no damage, and regains 1.`,
    wave: (attack: number, safe: string) =>
      `Every hero has played. An attack of ${attack} stops ${safe} of waves without damage.`,
    shoot: (held: number, shot: number) =>
      `The shot brings the damage down from ${held} to ${shot}.`,
    renew: (score: number) => `A shot of ${score} is not worth keeping for the next round.`,
    spare: (score: number) =>
      `Shooting would not lower the damage, so keep these ${score} points for the next round.`,
    hold: (score: number, extra: number) =>
      `It costs ${extra} more damage now, and keeps ${score} points for the next round.`,
    stay: (score: number) => `The Archer has ${score} points for sure, and stays out of range.`,
    reroll: (face: number) => `A fresh roll can do better than this ${face}.`,
    alone: "The other dice are better rolled again.",
    shield: (hero: string, lost: number, life: number) =>
      `${hero} would lose ${lost} of its ${life} life.`,
    shieldWalls: (hero: string) => `${hero} then keeps both its life and its walls.`,
    unshielded: "The shield is yours to give or not.",
    revive: (heroes: string) => `It brings back ${heroes}, to play in the next round.`,
    heal: (life: number) => `It restores ${life} life, to the frailest first.`,
    unreached: "No wounded hero is within the Healer's reach.",
    walls: "Each wall stops 1 damage, and the frailest get theirs first.",
    known: (hero: string) => `${hero} is possessed, and harms the team until it is cured.`,
    suspect: (name: string, poor: number, choices: number, odds: string) =>
      `${name} has lately made ${count(poor, "poor choice")} out of ${choices}: about ${odds} that this plaque is the blue one.`,
    guess: (life: number) =>
      `The healing would restore ${life} life, and even a wrong cure rules out a plaque.`,
    seal: (spell: string, effect: string) =>
      `Once it is sealed, a blind throw cannot wake it. ${spell}: ${effect}`,
    guard: "A blind throw can no longer topple it.",
    endure: (pillars: number) => `You keep your ${count(pillars, "white pillar")}.`,
    sturdy: (cracks: number) => `Each one stands for ${cracks} cracks.`,
    sacrifice: (spell: string, pillars: number) =>
      `It wards off ${spell}, and leaves you ${count(pillars, "white pillar")}.`,
  },
};
