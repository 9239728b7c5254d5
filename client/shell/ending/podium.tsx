import type { JSX } from "preact";
import { Icon } from "#client/ui/icon.tsx";
import { Name } from "#client/ui/name.tsx";
import { SeatBadge } from "#client/ui/seat-badge.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import type { Occupant } from "#shared/protocol/snapshot.ts";
import flag from "~icons/game-icons/tattered-banner";
import trophy from "~icons/game-icons/trophy-cup";
import "./podium.css";

const CONFETTI = 24;
const STEPS = 3;

/** The seats on each step, from the top: the winners, then the others by score. Equals share a step. */
export function stepsOf(seats: number, winners: Seat[], scores: number[] | null): Seat[][] {
  const others = range(seats).filter((seat) => !winners.includes(seat));
  const scoreOf = (seat: Seat): number => scores?.[seat] ?? 0;
  const levels = [...new Set(others.map(scoreOf))].sort((a, b) => b - a);
  const below = levels.map((level) => others.filter((seat) => scoreOf(seat) === level));
  return [winners, ...below].filter((step) => step.length > 0).slice(0, STEPS);
}

interface PodiumProps {
  seats: readonly Occupant[];
  names: string[];
  winners: Seat[];
  /** By seat. Null where the game has none. */
  scores: number[] | null;
  festive: boolean;
}

export function Podium({ seats, names, winners, scores, festive }: PodiumProps): JSX.Element {
  const scoreOn = (step: Seat[]): number | undefined => {
    const [score, ...others] = new Set(step.map((seat) => scores?.[seat]));
    return others.length > 0 ? undefined : score;
  };
  return (
    <div class={festive ? "podium festive" : "podium"}>
      {festive && range(CONFETTI).map((piece) => <i key={piece} style={{ "--piece": piece }} />)}
      <ol>
        {stepsOf(names.length, winners, scores).map((step, rank) => (
          <li key={rank} style={{ "--rank": rank, "--crowd": step.length }}>
            <div class="podium-people">
              {step.map((seat) => (
                <div key={seat}>
                  <SeatBadge seat={seat} name={at(names, seat)} picture={seats[seat]?.picture} />
                  <Name>{at(names, seat)}</Name>
                </div>
              ))}
            </div>
            <div class={winners.length > 0 ? "podium-step" : "podium-step fallen"}>
              {rank === 0 && <Icon shape={winners.length > 0 ? trophy : flag} />}
              {scoreOn(step)}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
