import type { ComponentChildren, JSX } from "preact";
import { seeded } from "#shared/engine/chance.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { dislodge, throwOnce } from "#shared/games/aelwyn/blind-throw.ts";
import type { Discipline, HeroId } from "#shared/games/aelwyn/content/heroes.ts";
import { aelwyn } from "#shared/games/aelwyn/index.ts";
import { boardOf } from "#shared/games/aelwyn/level.ts";
import { heroOf } from "#shared/games/aelwyn/party.ts";
import { emptyTower, enlist } from "#shared/games/aelwyn/setup.ts";
import type { PublicState } from "#shared/games/aelwyn/shapes.ts";
import { LaidDie, WaveDice } from "./arena/dice.tsx";
import { Floor, VIEW_BOX } from "./arena/floor.tsx";
import { Pillars } from "./arena/pillars.tsx";
import { Marks, Slab } from "./arena/slab.tsx";
import { Spirits } from "./arena/spirits.tsx";
import { Throw } from "./arena/throw.tsx";
import { labels } from "./narration/labels.ts";
import { names } from "./narration/names.ts";
import { translate } from "./pieces.tsx";
import { THROW_MS } from "./staging.ts";
import { Odds } from "./tally/tally.tsx";

// The pictures of the rules page, made of the board's own pieces.

export const standardTower = (): PublicState => emptyTower(optionsOf(aelwyn), 1);

export function Plan({
  tower,
  children,
}: {
  tower: PublicState;
  children?: ComponentChildren;
}): JSX.Element {
  const board = boardOf(tower);
  return (
    <svg class="ael-tower" viewBox={VIEW_BOX} role="img" aria-label={labels.value.tower}>
      <Floor board={board} />
      {board.hexagons.map((hexagon) => (
        <g key={hexagon.id} transform={translate(hexagon.centre)}>
          <Slab hexagon={hexagon} />
        </g>
      ))}
      {tower.heroes.map((hero) => (
        <LaidDie key={hero.id} tower={tower} hero={hero} />
      ))}
      {board.hexagons.map((hexagon) => (
        <Marks key={hexagon.id} hexagon={hexagon} />
      ))}
      <Pillars tower={tower} />
      {children}
    </svg>
  );
}

/** A real throw, which rebounds off a white pillar and stops on the chest. */
export function SampleThrow(): JSX.Element {
  const tower = standardTower();
  enlist(tower, 0, "tank");
  const { path, strikes, die } = throwOnce(tower, heroOf(tower, "tank"), seeded(186));
  const event = { type: "thrown", hero: "tank", path, strikes, face: die?.face ?? null } as const;
  for (const strike of strikes) dislodge(tower, strike);
  return (
    <Plan tower={tower}>
      <Throw event={event} pace={THROW_MS} />
    </Plan>
  );
}

export function SampleSlab({ discipline }: { discipline: Discipline }): JSX.Element {
  return (
    <figure class="ael-figure slab">
      <svg viewBox="-17 -17 34 35" aria-hidden="true">
        <Slab hexagon={{ discipline, doubles: null }} />
      </svg>
      <figcaption>{names.value.discipline[discipline]}</figcaption>
    </figure>
  );
}

const SAMPLE_DICE: [HeroId, face: number, at: number][] = [
  ["tank", 7, 4],
  ["archer", 5, 12],
  ["healer", 4, 8],
];

/** A wave of 97 against an attack of 19, which leaves the rulebook's 78. */
export function SampleWave(): JSX.Element {
  const tower = { ...standardTower(), wave: 97 };
  for (const [hero, face, at] of SAMPLE_DICE) {
    enlist(tower, 0, hero);
    heroOf(tower, hero).die = { face, at };
  }
  return (
    <figure class="ael-figure wave">
      <Plan tower={tower}>
        <WaveDice tower={tower} motion={null} />
        <Spirits tower={tower} striking={false} />
      </Plan>
      <Odds tower={tower} />
    </figure>
  );
}
