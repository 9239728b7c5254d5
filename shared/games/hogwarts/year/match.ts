import type { Refused } from "#shared/engine/game.ts";
import { refuse, type Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { SHEETS } from "../core/sheets.ts";
import { playGameSide } from "../quidditch/bot/index.ts";
import { HOUSES } from "../quidditch/content/houses.ts";
import { type Kit, MATCH_POINTS } from "../quidditch/match.ts";
import type { MatchMove } from "../quidditch/move.ts";
import { playMatch } from "../quidditch/play.ts";
import { startMatch } from "../quidditch/setup.ts";
import { score } from "./pupil.ts";
import type { Phase, PublicState, Reason, State, YearStep } from "./shapes.ts";
import { pupilAt, teammates, teamOf } from "./teams.ts";
import { endTurn } from "./turn.ts";

type Playing = Extract<Phase, { type: "match" }>;

/** The seats that may see each side's Quidditch cards. */
export function supporters(sight: PublicState, rival: Seat | null): [Seat[], Seat[]] {
  return [teammates(sight, sight.turn), rival === null ? [] : teammates(sight, rival)];
}

function kitOf(state: State, { rival }: Playing): Kit {
  return { hands: state.matchHands, pile: state.decks.quidditch, seats: supporters(state, rival) };
}

/** Plays the game's side if it has one, and closes a match that is won. */
function proceed(state: State, playing: Playing, step: YearStep): void {
  const { match, rival } = playing;
  if (rival === null) playGameSide(match, 1, kitOf(state, playing), step);
  if (match.winner === null) return;
  state.decks.quidditch.unshift(...match.played, ...state.matchHands.flat());
  state.matchHands = [[], []];
  for (const [side, seat] of [state.turn, rival].entries()) {
    if (seat === null) continue;
    const team = teamOf(state, seat);
    at(state.teams, team).matches++;
    if (side === match.winner) score(state, team, MATCH_POINTS, "quidditch", step);
  }
  endTurn(state, step);
}

/** The rival's pawn goes back where it was after the match, so it is left where it is. */
export function challengeToMatch(
  state: State,
  seat: Seat,
  rival: Seat | null,
  step: YearStep,
): void {
  const { house } = SHEETS[pupilAt(state, seat).sheet];
  const theirs = rival === null ? house : SHEETS[pupilAt(state, rival).sheet].house;
  // Two sides need two colours: a rival of the same house flies for another.
  const visitors =
    theirs === house
      ? at(
          HOUSES.filter((other) => other !== house),
          2,
        )
      : theirs;
  step.emit({ type: "challenged", seat, rival });
  const match = startMatch([house, visitors], state.options, step);
  const playing: Playing = { type: "match", match, rival };
  state.phase = playing;
  proceed(state, playing, step);
}

export function playInMatch(state: State, move: MatchMove, step: YearStep): Refused<Reason> {
  const { phase } = state;
  if (phase.type !== "match") return refuse("not_now");
  const refusal = playMatch(phase.match, move, kitOf(state, phase), step);
  if (!refusal) proceed(state, phase, step);
  return refusal;
}
