import type { QuidditchCard } from "#shared/games/hogwarts/quidditch/content/cards.ts";
import type { MatchEvent } from "#shared/games/hogwarts/quidditch/events.ts";
import type { Match } from "#shared/games/hogwarts/quidditch/match.ts";
import type { MatchMove } from "#shared/games/hogwarts/quidditch/move.ts";
import type { Side } from "#shared/games/hogwarts/quidditch/pitch.ts";
import type { SideNames } from "../narration/names.ts";

export interface PitchProps {
  match: Match;
  /** The side that is drawn nearest. */
  home: Side;
  names: SideNames;
  hand: readonly QuidditchCard[];
  moves: readonly MatchMove[];
  play(move: MatchMove): void;
  /** Whether a move awaits the dice. */
  rolling: boolean;
  event: MatchEvent | null;
  beat: number;
  decision: number;
}
