import type { JSX } from "preact";
import { listOf } from "#client/ui/phrasing.ts";
import { nextToCheer } from "#shared/games/raid/cheers.ts";
import { activeSpot, cardAt } from "#shared/games/raid/pairs.ts";
import type { View } from "#shared/games/raid/shapes.ts";
import { pickingPairs } from "#shared/games/raid/teams.ts";
import { bossName, cardIn, cardName, givenName, named } from "../narration/names.ts";
import { helperWords } from "./words/helper.ts";

/** What the host does, then what the host says. */
export type Cue = [act: string, line: string];

const words = helperWords.of("coach");

function cueFor(view: View): Cue | null {
  const { phase, boss, round, played } = view;
  const say = words.value;
  const name = bossName(view.options);
  const player = (pair: number): string => givenName(pair, view.options) ?? say.player(pair + 1);
  switch (phase.name) {
    case "pick":
    case "warning":
      return say[phase.name](player(pickingPairs(view)[0] ?? 0));
    case "cheer": {
      const spot = nextToCheer(view);
      return spot ? say.cheer(player(spot.pair), cardName(cardIn(view, spot))) : null;
    }
    case "aim":
      return say[phase.cheer](player(phase.pair));
    case "attack": {
      const card = cardAt(view, activeSpot(view, phase.pair));
      const attacks = listOf(
        card.attacks.map((attack) => named(attack.name)),
        "disjunction",
      );
      const [act, line] = say.attack(player(phase.pair), named(card.name), attacks);
      const first = round === 1 && phase.pair === 0;
      return [act, first ? `${say.opening(name, boss.hp)} ${line}` : line];
    }
    case "boss":
      return played.length === 0 ? say.boss(name, boss.damage, boss.hp) : say.again(name);
  }
}

/** Tells a first-time host what to do and say at this step of a raid in full mode. */
export function Coach({ view }: { view: View }): JSX.Element | null {
  const cue = cueFor(view);
  if (!cue) return null;
  const [act, line] = cue;
  return (
    <dl class="raid-coach">
      <dt>{words.value.say}</dt>
      <dd>
        <q>{line}</q>
      </dd>
      <dt>{words.value.act}</dt>
      <dd>{act}</dd>
    </dl>
  );
}
