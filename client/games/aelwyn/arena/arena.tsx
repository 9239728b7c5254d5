import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { initialOf, seatColour } from "#client/ui/seat-badge.tsx";
import { boardOf } from "#shared/games/aelwyn/level.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import type { Controls } from "../controls/controls.ts";
import { hexagonName } from "../narration/hexagons.ts";
import { labels } from "../narration/labels.ts";
import { translate } from "../pieces.tsx";
import { isThrowing } from "../staging.ts";
import { LaidDie, WaveDice } from "./dice.tsx";
import { Floor, VIEW_BOX } from "./floor.tsx";
import { Hexagons } from "./hexagons.tsx";
import { Pillars } from "./pillars.tsx";
import type { Pointing } from "./pointing.ts";
import { Marks, OUTLINE } from "./slab.tsx";
import { Spirits } from "./spirits.tsx";
import { pillarsAfter, Throw } from "./throw.tsx";
import "./arena.css";

interface ArenaProps extends BoardProps<Aelwyn> {
  controls: Controls;
  pointing: Pointing;
  onConsider(hex: number | null): void;
}

/** The top of the tower, with all that lies on it. */
export function Arena(props: ArenaProps): JSX.Element {
  const { view, event, beat, pending, names, controls, pointing, onConsider } = props;
  const board = boardOf(view);
  const floor = useMemo(() => <Floor board={board} />, [board]);
  const thrown = event?.type === "thrown" ? event : null;
  const placing = view.phase.type === "place" && !isThrowing(view) ? view.phase.hero : null;
  const inHand = thrown?.hero ?? placing;
  const [blows, setBlows] = useState({ beat, dealt: 0 });
  const shown = pillarsAfter(thrown?.strikes ?? [], blows.beat === beat ? blows.dealt : 0);
  const waveMotion =
    pending?.type === "wave" ? "rolling" : event?.type === "wave" ? "landing" : null;
  const fingers = pointing.fingers.flatMap(({ seat, hex }) => {
    const hexagon = board.cells[hex];
    return hexagon ? [{ seat, hexagon, name: names[seat] ?? "" }] : [];
  });
  const latest = fingers.at(-1);
  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset. */}
      <svg class="ael-tower" viewBox={VIEW_BOX} role="group" aria-label={labels.value.tower}>
        {floor}
        <Hexagons view={view} controls={controls} point={pointing.point} onConsider={onConsider} />
        <WaveDice tower={view} motion={waveMotion} />
        {view.heroes.map(
          (hero) =>
            hero.id !== inHand && (
              <LaidDie
                key={hero.id}
                tower={view}
                hero={hero}
                action={controls.onHero(hero.id)}
                onLift={controls.onLift(hero.id)}
              />
            ),
        )}
        {board.hexagons.map((hexagon) => (
          <Marks key={hexagon.id} hexagon={hexagon} />
        ))}
        <Pillars tower={view} shown={shown} onPillar={controls.onPillar} />
        <Spirits tower={view} striking={event?.type === "attacked"} />
        {thrown && (
          <Throw
            key={beat}
            event={thrown}
            pace={props.pace}
            onStrike={(dealt) => setBlows({ beat, dealt })}
          />
        )}
        {fingers.map(({ seat, hexagon, name }) => (
          <g key={`${seat} ${hexagon.id}`} class="ael-finger" transform={translate(hexagon.centre)}>
            <path d={OUTLINE} />
            <g transform={`translate(${seat * 4 - 10} -15)`}>
              <path class="pin" d="M0 8-4.4 2.6a5.5 5.5 0 1 1 8.8 0z" fill={seatColour(seat)} />
              <text y="1.8">{initialOf(name)}</text>
            </g>
          </g>
        ))}
      </svg>
      <p class="visually-hidden" aria-live="polite">
        {latest && labels.value.pointed(latest.name, hexagonName(latest.hexagon))}
      </p>
    </>
  );
}
