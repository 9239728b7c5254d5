import type { JSX } from "preact";
import { Icon } from "#client/ui/icon.tsx";
import { type HeroId, SHEETS } from "#shared/games/aelwyn/content/heroes.ts";
import { DISCIPLINE_ART } from "../art.ts";
import { labels } from "../narration/labels.ts";
import { names } from "../narration/names.ts";
import { Portrait } from "../pieces.tsx";

/** A hero's sheet as it is printed: who it is, what it masters and what it cannot use. */
export function HeroCard({ hero, note }: { hero: HeroId; note?: string | false }): JSX.Element {
  const { dominant, unknown } = SHEETS[hero];
  const { discipline, power } = names.value;
  return (
    <span class="ael-card">
      <Portrait hero={hero} />
      <strong>{names.value.hero[hero]}</strong>
      <span class="power">{power[hero]}</span>
      <span class="trait">
        <Icon shape={DISCIPLINE_ART[dominant].icon} /> {labels.value.masters}{" "}
        <b>{discipline[dominant]}</b>
      </span>
      <span class="trait">
        <Icon shape={DISCIPLINE_ART[unknown].icon} /> {labels.value.ignores}{" "}
        <b>{discipline[unknown]}</b>
      </span>
      {note && <span class="note">{note}</span>}
    </span>
  );
}
