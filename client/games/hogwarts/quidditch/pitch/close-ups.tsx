import type { ComponentChildren, JSX } from "preact";
import { usePace } from "#client/tabletop/pace.ts";
import type { MatchEvent } from "#shared/games/hogwarts/quidditch/events.ts";
import { type Match, sideOf } from "#shared/games/hogwarts/quidditch/match.ts";
import { rival, type Side } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { Burst, Quaffle, Snitch } from "./balls.tsx";
import { Rider, stripOf } from "./rider.tsx";
import "./close-ups.css";

// Each is drawn as it ends, so that it is whole without its animation.

type Teams = Pick<Match, "houses">;

function CloseUp({ kind, children }: { kind: string; children: ComponentChildren }): JSX.Element {
  return (
    <svg class={`q-close-up ${kind}`} style={usePace()} viewBox="0 0 260 140" aria-hidden="true">
      <path d="M0 0h260v140H0z" fill="#8fcdf2" />
      <path d="M0 112l40-26 36 18 50-28 54 30 40-18 40 22v30H0z" fill="#6fa3b8" />
      <path d="M0 128q130-20 260 0v12H0z" fill="#378a44" />
      {children}
    </svg>
  );
}

const HOOPS = [
  [168, 66],
  [202, 34],
  [236, 72],
];

interface ShotProps {
  teams: Teams;
  shot: Extract<MatchEvent, { type: "matchShot" }>;
}

/** The Quaffle flies at the top hoop. The keeper gets there first, or dives the wrong way. */
export function Shot({ teams, shot: { piece, goal, save } }: ShotProps): JSX.Element {
  const side = sideOf(piece);
  return (
    <CloseUp kind={goal ? "goal" : "save"}>
      <g transform={goal ? "translate(202 34) scale(1.25)" : "translate(176 38) scale(.8)"}>
        <Burst />
      </g>
      {HOOPS.map(([x, y]) => (
        <g key={x} transform={`translate(${x} ${y})`} fill="none">
          <path d="M0 110V17a15 17 0 1 1 .1 0" stroke="#7a5410" stroke-width="6" />
          <path d="M0 110V17a15 17 0 1 1 .1 0" stroke="#f7c531" stroke-width="3.5" />
        </g>
      ))}
      <g class="q-shooter">
        <Rider pose="chaser" strip={stripOf(teams, side)} side={side} number={piece} facing={1} />
      </g>
      {save !== null && (
        <g class="q-keeper">
          <Rider
            pose="keeper"
            strip={stripOf(teams, rival(side))}
            side={rival(side)}
            number={6 * rival(side)}
            facing={-1}
          />
        </g>
      )}
      <path class="q-arc" d={`M82 88Q118 22 ${goal ? "190 32" : "164 36"}`} />
      <g class="q-thrown">
        <Quaffle />
      </g>
    </CloseUp>
  );
}

/** A seeker's hand closes on the Snitch. */
export function Catch({ teams, side }: { teams: Teams; side: Side }): JSX.Element {
  return (
    <CloseUp kind="catch">
      <g transform="translate(200 76) scale(1.8)">
        <Burst />
      </g>
      <g class="q-catcher">
        <Rider pose="seeker" strip={stripOf(teams, side)} side={side} facing={1} />
      </g>
      <g transform="translate(200 76) scale(1.35)">
        <Snitch />
      </g>
    </CloseUp>
  );
}
