import type { JSX } from "preact";
import { Die } from "#client/tabletop/die.tsx";
import { Pips } from "#client/tabletop/figures.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { range } from "#shared/engine/list.ts";
import { GOALS_TO_WIN, isRacing, LAP } from "#shared/games/hogwarts/quidditch/match.ts";
import { EMBLEMS } from "../icons.ts";
import { boardWords } from "../words/board.ts";
import { Quaffle } from "./balls.tsx";
import type { PitchProps } from "./props.ts";
import { stripOf } from "./rider.tsx";
import { SIDES } from "./turf.tsx";

const words = boardWords.of("scoreboard");

/** A hoop for each goal that is needed, with a Quaffle in those that were scored. */
function Goals({ scored }: { scored: number }): JSX.Element {
  return (
    <span role="img" aria-label={words.value.goals}>
      {range(GOALS_TO_WIN).map((goal) => (
        <svg key={goal} class="q-goal" viewBox="-13 -13 26 26" aria-hidden="true">
          {goal < scored ? (
            <Quaffle />
          ) : (
            <circle r="11" fill="none" stroke="currentColor" stroke-width="3" />
          )}
        </svg>
      ))}
    </span>
  );
}

/** How far each side is from winning this phase, and the last roll. */
export function Scoreboard({ match, names, rolling }: PitchProps): JSX.Element {
  const racing = isRacing(match);
  const [score, target] = racing ? [match.seekers, LAP] : [match.goals, GOALS_TO_WIN];
  const [first, second] = SIDES.map((side) => {
    const { field, trim, ink } = stripOf(match, side);
    return (
      <p
        key={side}
        class={`q-team ${match.turn === side ? "active" : ""}`}
        style={{ background: field, color: ink, borderColor: trim }}
      >
        <Icon shape={EMBLEMS[match.houses[side]]} />
        <span class="q-name">{names[side]}</span>
        <span>
          <b key={score[side]}>{score[side]}</b> / {target}{" "}
          {!racing && <Goals scored={score[side]} />}
        </span>
      </p>
    );
  });
  const placing = match.phase.type === "lineUp";
  const unrolled = placing || (racing && match.seekers.every((flown) => flown === 0));
  return (
    <div class="q-score">
      {first}
      <p class="q-dice">
        {match.dice.map((die, index) => (
          <Die
            key={`${index} ${match.turn} ${match.dice}`}
            value={unrolled ? null : die}
            motion={rolling && racing ? "rolling" : "landing"}
          />
        ))}
        {!racing && !placing && <b>{words.value.actions(match.actions)}</b>}
        {!racing && !placing && <Pips value={match.actions} />}
      </p>
      {second}
    </div>
  );
}
