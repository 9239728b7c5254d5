import { isRacing, type Match, piecesOf } from "#shared/games/hogwarts/quidditch/match.ts";
import { statusWords } from "../words/status.ts";
import { playerName, type SideNames, squareLabel } from "./names.ts";

const words = statusWords.of("position");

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
