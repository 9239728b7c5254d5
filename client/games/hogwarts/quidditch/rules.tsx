import type { JSX } from "preact";
import { Chapter } from "#client/tabletop/rules-page.tsx";
import { QUIDDITCH_CARD_IDS } from "#shared/games/hogwarts/quidditch/content/cards.ts";
import { isRacing, type Match } from "#shared/games/hogwarts/quidditch/match.ts";
import { lineUp } from "#shared/games/hogwarts/quidditch/setup.ts";
import { CardFace } from "../core/card.tsx";
import { quidditchFace } from "./cards.ts";
import { viewBox } from "./pitch/layout.ts";
import { Players } from "./pitch/players.tsx";
import { Race } from "./pitch/race.tsx";
import { Turf } from "./pitch/turf.tsx";
import { rulesWords } from "./words/rules.ts";

const CHAPTERS = rulesWords.of("rules");

const EXAMPLE = lineUp(["gryffindor", "ravenclaw"]);
const LAYOUT = { home: 0, wide: true } as const;

interface MatchRulesProps {
  match: Match | null;
  /** Those of the table beside which the rules are read. */
  options: { corrected: boolean } | undefined;
}

/** The chapters on Quidditch, open at the phase of a running match. */
export function MatchRules({ match, options }: MatchRulesProps): JSX.Element {
  const { placing, fixed, goals, race, rulings } = CHAPTERS.value;
  const liningUp = match?.phase.type === "lineUp";
  return (
    <>
      <Chapter {...CHAPTERS.value.match}>
        <div class="q-stadium q-figure">
          <svg viewBox={viewBox(LAYOUT)} aria-hidden="true">
            <Turf layout={LAYOUT} houses={EXAMPLE.houses} />
            <Players match={EXAMPLE} layout={LAYOUT} event={null} />
            <Race match={EXAMPLE} layout={LAYOUT} />
          </svg>
        </div>
      </Chapter>
      <Chapter {...(options && !options.corrected ? fixed : placing)} current={liningUp} />
      <Chapter {...goals} current={match !== null && !liningUp && !isRacing(match)} />
      <Chapter {...race} current={match !== null && isRacing(match)}>
        <div class="hw-spread">
          {QUIDDITCH_CARD_IDS.map((card) => (
            <CardFace key={card} face={quidditchFace(card)} size="full" />
          ))}
        </div>
      </Chapter>
      <Chapter {...rulings} />
    </>
  );
}
