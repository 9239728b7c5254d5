import type { JSX } from "preact";
import { listOf } from "#client/ui/phrasing.ts";
import { range } from "#shared/engine/list.ts";
import { TIERS } from "#shared/games/spell-master/content/card.ts";
import { isOpen, LAST_ROUND, openTiers, SEASONS } from "#shared/games/spell-master/rounds.ts";
import { TierStars } from "../cards/spell-card.tsx";
import { tiers } from "../narration/names.ts";
import { hallWords } from "../words/hall.ts";

const summary = hallWords.of("summary");
const lastRound = hallWords.of("lastRound");

/** The nine rounds, and under them the rounds in which each tier is examined. */
export function Calendar({ round, last }: { round: number; last?: boolean }): JSX.Element {
  const open = listOf(openTiers(round).map((tier) => tiers.value[tier]));
  return (
    <div
      class="sm-calendar"
      role="img"
      aria-label={
        last ? `${lastRound.value} ${summary.value(round, open)}` : summary.value(round, open)
      }
    >
      {range(LAST_ROUND).map((index) => (
        <span key={index} class={index + 1 === round ? "sm-round now" : "sm-round"}>
          {index + 1}
        </span>
      ))}
      {TIERS.map((tier) => (
        <span
          key={tier}
          class={`sm-season ${tier} ${isOpen(tier, round) ? "open" : ""}`}
          style={{ gridColumn: `${SEASONS[tier][0]} / ${SEASONS[tier][1] + 1}` }}
        >
          <TierStars tier={tier} /> {tiers.value[tier]}
        </span>
      ))}
      {last && <span class="sm-last">{lastRound.value}</span>}
    </div>
  );
}
