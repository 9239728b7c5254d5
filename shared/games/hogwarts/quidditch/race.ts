import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { remove } from "#shared/engine/list.ts";
import { type Distance, QUIDDITCH_CARDS, type QuidditchCard } from "./content/cards.ts";
import { type Kit, LAP, type Match, type MatchReason, type MatchStep } from "./match.ts";
import { rival } from "./pitch.ts";

function flyOn(match: Match, squares: number): void {
  match.seekers[match.turn] = Math.min(LAP, match.seekers[match.turn] + squares);
}

export function endSeekersTurn(match: Match, step: MatchStep): void {
  match.phase = { type: "race" };
  if (match.seekers[match.turn] < LAP) {
    match.turn = rival(match.turn);
    return;
  }
  match.winner = match.turn;
  step.emit({ type: "matchWon", side: match.turn });
}

export function dash(match: Match, kit: Kit, step: MatchStep): void {
  const side = match.turn;
  match.dice = [step.chance.die(6), step.chance.die(6)];
  flyOn(match, match.dice[0] + match.dice[1]);
  step.emit({ type: "matchDashed", side, dice: match.dice, to: match.seekers[side] });
  if (match.seekers[side] < LAP && kit.hands[side].length > 0) match.phase = { type: "card" };
  else endSeekersTurn(match, step);
}

export function boost(
  match: Match,
  card: QuidditchCard,
  kit: Kit,
  step: MatchStep,
): Refused<MatchReason> {
  const side = match.turn;
  if (!remove(kit.hands[side], card)) return refuse("no_such_card");
  step.revealSecret();
  match.played.push(card);
  const measure = (distance: Distance = 0): number =>
    distance === "die" ? step.chance.die(6) : distance;
  const ahead = measure(QUIDDITCH_CARDS[card].ahead);
  const back = Math.min(measure(QUIDDITCH_CARDS[card].back), match.seekers[rival(side)]);
  flyOn(match, ahead);
  match.seekers[rival(side)] -= back;
  step.emit({ type: "matchCard", side, card, ahead, back });
  endSeekersTurn(match, step);
  return undefined;
}
