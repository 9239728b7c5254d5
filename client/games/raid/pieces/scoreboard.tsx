import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { HealthBar } from "#client/tabletop/figures.tsx";
import type { Scene } from "#client/tabletop/game-client.ts";
import { Name } from "#client/ui/name.tsx";
import { range } from "#shared/engine/list.ts";
import { PAIRS } from "#shared/games/raid/content/decks.ts";
import type { Options } from "#shared/games/raid/options.ts";
import { ownerOf } from "#shared/games/raid/pairs.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { type Standing, standingOf } from "#shared/games/raid/standing.ts";
import { BossArt } from "../art/boss-art.tsx";
import { bossName, givenName, pairName, terms } from "../narration/names.ts";
import { boardWords } from "../words/board.ts";
import { Markers } from "./arena.tsx";
import "./scoreboard.css";

const words = boardWords.of("arena");

interface ScoreboardProps extends Pick<Options, "boss"> {
  standing: Standing;
  /** By pair. */
  names: string[];
}

/** A raid seen from across a room: the Boss's health, the knock-outs and each pair's damage. It is sized in em. */
export function Scoreboard({ boss, standing, names }: ScoreboardProps): JSX.Element {
  const { verdict, level, round, hp, damage, knockOuts, dealt, turn } = standing;
  const drawing = useMemo(() => <BossArt boss={boss} />, [JSON.stringify(boss)]);
  const say = terms.value;
  return (
    <div class="raid-scoreboard" data-verdict={verdict}>
      <p>
        <b translate={false}>{bossName({ boss })}</b> <span>{say.level(level)}</span>
      </p>
      <div class="raid-scoreboard-boss">{drawing}</div>
      <HealthBar label={words.value.health} value={hp - damage} most={hp}>
        {hp - damage} / {hp} {say.hp}
      </HealthBar>
      <p>
        <span>{round > 0 && say.round(round)}</span> <Markers knockOuts={knockOuts} />
      </p>
      <ol>
        {dealt.map((figure, pair) => (
          <li key={pair} aria-current={pair === turn}>
            <Name>{names[pair] ?? pairName(pair)}</Name> <b>{figure}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Glance({ view, outcome, names }: Scene<Raid>): JSX.Element {
  const pairs = range(PAIRS).map(
    (pair) => givenName(pair, view.options) ?? names[ownerOf(view, pair)] ?? pairName(pair),
  );
  return <Scoreboard boss={view.options.boss} standing={standingOf(view, outcome)} names={pairs} />;
}
