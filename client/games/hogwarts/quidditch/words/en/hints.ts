import { count } from "#client/ui/phrasing.ts";

export default {
  advice: {
    fly: (player: string, goal: string) => `Fly your ${player} ${goal}.`,
    toQuaffle: "to the Quaffle",
    toBludger: "to a Bludger",
    forward: (squares: number) => `forward by ${squares}`,
    back: (squares: number) => `back by ${squares}`,
    aside: (squares: number) => `sideways by ${squares}`,
    steal: (player: string) => `Steal the Quaffle with your ${player}.`,
    pass: (player: string) => `Pass to your ${player}.`,
    beat: (role: string) => `Aim at their ${role}.`,
    boost: (card: string) => `Play ${card}.`,
    away: "Hit the Bludger anywhere.",
    lineUp: "Keep the usual line-up.",
    shoot: "Shoot.",
    rest: "End your turn.",
    dash: "Roll the dice.",
  },

  reasons: {
    lineUp: "One chaser starts next to the Quaffle, and one beater next to a Bludger.",
    shot: (odds: string) => `The shot has a ${odds} chance, and a goal draws a card.`,
    openGoal: "Their keeper is out, so every shot scores.",
    attack: "From there you can shoot this turn.",
    onLine: "You reach the shooting line, ready to shoot next turn.",
    advance: (rows: number) => `No shot is in reach. This leaves ${count(rows, "row")} to go.`,
    scrum: "The Quaffle is boxed in: players must move before anyone can shoot.",
    loose: "The Quaffle is loose, and picking it up is free.",
    chase: (squares: number) =>
      `It brings this chaser ${count(squares, "square")} from the Quaffle.`,
    cover: "Their keeper has the Quaffle: wait for it nearer the middle of the pitch.",
    hunt: (odds: string) => `A hit from there has a ${odds} chance of a knock-out.`,
    hit: (odds: string) => `That way, the Bludger has a ${odds} chance of a knock-out.`,
    miss: "No opponent is in line with the Bludger.",
    steal: "They lose their attack, and yours starts from there.",
    pass: (cost: number) =>
      `Only a chaser can carry the Quaffle to a shot. The pass costs ${count(cost, "action")}.`,
    idle: (left: number) => `With ${count(left, "action")}, no shot, steal or hit is in reach.`,
    keep: "Their seeker is too near the start: your card will do more later.",
    dash: (left: number) => `The Snitch is ${count(left, "square")} away.`,
    finish: "It ends the lap: you catch the Snitch!",
  },
};
