import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { isRacing, LAP, type Match, piecesOf } from "#shared/games/hogwarts/quidditch/match.ts";
import { playerName, type SideNames, squareLabel } from "./names.ts";

const words = translated(
  {
    balls: (quaffle: string, bludgers: string) => `Quaffle: ${quaffle}. Bludgers: ${bludgers}.`,
    team: (name: string, goals: number, players: string) => `${name}, goals ${goals}: ${players}.`,
    seeker: (name: string, flown: number) => `${name}: ${flown} of ${LAP} squares.`,
  },
  {
    balls: (quaffle, bludgers) => fr`Souafle : ${quaffle}. Cognards : ${bludgers}.`,
    team: (name, goals, players) => fr`${name}, buts ${goals} : ${players}.`,
    seeker: (name, flown) => fr`${name} : ${flown} sur ${LAP} cases.`,
  },
);

export function describeMatch(match: Match, names: SideNames): string {
  const text = words.value;
  const sides = ([0, 1] as const).map((side) => {
    if (isRacing(match)) return text.seeker(names[side], match.seekers[side]);
    const players = piecesOf(match, side).map((piece) => playerName(match, piece));
    return text.team(names[side], match.goals[side], players.join(", "));
  });
  const balls = text.balls(squareLabel(match.quaffle), match.bludgers.map(squareLabel).join(", "));
  return [...sides, ...(isRacing(match) ? [] : [balls])].join(" ");
}
