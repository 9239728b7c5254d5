import { count } from "#client/ui/phrasing.ts";

export default {
  story: {
    player: (role: string, name: string) => `${name}’s ${role}`,
    opened: "The teams take the pitch.",
    linedUp: (name: string) => `${name}’s team is in place.`,
    started: (name: string) => `${name} wins the toss.`,
    turn: (name: string, actions: number) => `${name} rolls ${actions} actions.`,
    caught: (name: string) => `${name} picks up the Quaffle.`,
    stole: (name: string) => `${name} steals the Quaffle!`,
    passed: (name: string) => `${name} passes.`,
    goal: (name: string) => `${name} scores!`,
    saved: (name: string) => `${name} shoots: saved!`,
    putBack: "The Quaffle goes to the shooting line.",
    beat: (name: string, squares: number) => `${name} hits a Bludger ${count(squares, "square")}.`,
    dodged: (player: string) => `${player} dodges.`,
    out: (player: string) => `${player} is knocked out!`,
    drew: (name: string, card: string | null) => `${name} draws ${card ?? "a Quidditch card"}.`,
    race: (name: string) => `${name} wins the first phase. After the Snitch!`,
    dashed: (name: string, squares: number) => `${name}’s seeker flies ${squares} squares.`,
    card: (name: string, card: string) => `${name} plays ${card}.`,
    won: (name: string) => `${name} catches the Snitch!`,
  },
};
