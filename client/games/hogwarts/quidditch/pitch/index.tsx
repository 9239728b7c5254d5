import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { useKeptDraft } from "#client/tabletop/draft.ts";
import { Tabletop } from "#client/tabletop/tabletop.tsx";
import { useTelevision } from "#client/tabletop/television.ts";
import { equal } from "#shared/engine/json.ts";
import { lineUpOf, withLineUp } from "#shared/games/hogwarts/quidditch/line-up.ts";
import { isRacing, type Piece, TEAM_SIZE } from "#shared/games/hogwarts/quidditch/match.ts";
import type { MatchMove } from "#shared/games/hogwarts/quidditch/move.ts";
import type { Side, Square } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { ownCarrier } from "#shared/games/hogwarts/quidditch/quaffle.ts";
import { boardWords } from "../words/board.ts";
import { Bench, MatchHand } from "./bench.tsx";
import { Callout } from "./callout.tsx";
import { viewBox } from "./layout.ts";
import { Placing } from "./placing.tsx";
import { Players } from "./players.tsx";
import type { PitchProps } from "./props.ts";
import { Race } from "./race.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { Aims, Targets } from "./targets.tsx";
import { Turf } from "./turf.tsx";
import "./pitch.css";
import "./flight.css";

const title = boardWords.of("pitch");

const lineUpSchema = v.nullable(v.pipe(v.array(v.number()), v.length(TEAM_SIZE)));
/** Under this height the squares need all the room that they can get. */
const TIGHT_PX = 560;
/** Cropped, the pitch is larger upright until its slot is this much wider than high. */
const LIES_DOWN = 1.15;

/** A whole match: the score, the pitch, and the viewer's cards. */
export function Pitch(props: PitchProps): JSX.Element {
  const { home, names, hand, moves, play, event, beat, decision } = props;
  const { turn } = props.match;
  const placing = moves.some(({ type }) => type === "lineUp");
  const [kept, setDraft] = useKeptDraft<Square[] | null>("line-up", lineUpSchema, null, decision);
  const draft = placing ? kept : null;
  const match = draft ? withLineUp(props.match, turn, draft) : props.match;
  const moved = draft !== null && !equal(draft, lineUpOf(props.match, turn));
  const stadium = useRef<HTMLElement>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  const [picked, pick] = useState<{ piece: Piece; actions: number; turn: Side } | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize(entry.contentRect);
    });
    if (stadium.current) observer.observe(stadium.current);
    return () => observer.disconnect();
  }, []);

  const racing = isRacing(match);
  // Nobody taps a television, and its pitch is always shown whole.
  const tight = !useTelevision() && height < TIGHT_PX && !racing;
  const wide = width > (tight ? LIES_DOWN : 1) * height;
  const layout = { home, wide };
  const turf = useMemo(
    () => <Turf layout={layout} houses={match.houses} sky={racing} />,
    [home, wide, racing, match.houses.join()],
  );
  // A choice lasts for one action. After that, whoever holds the Quaffle is ready to go.
  const fresh = picked?.actions === match.actions && picked.turn === match.turn;
  const selected = fresh ? picked.piece : ownCarrier(match);
  const select = (piece: Piece): void => pick({ piece, actions: match.actions, turn: match.turn });
  const act = (move: MatchMove): void => {
    pick(null);
    play(move);
  };
  const offer = { match, layout, moves, play: act };
  const pitch = (
    <section ref={stadium} class="q-stadium" aria-label={title.value}>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: the section names it, and the frame describes it. */}
      <svg key={`${home} ${wide}`} viewBox={viewBox(layout, tight && !wide)}>
        {turf}
        {placing ? (
          <Placing
            {...{ layout, selected, select }}
            side={turn}
            squares={lineUpOf(match, turn)}
            onChange={setDraft}
          />
        ) : (
          <Targets {...offer} selected={selected} select={select} />
        )}
        {!racing && <Players match={match} layout={layout} event={event} beat={beat} />}
        <Race match={match} layout={layout} />
        <Aims {...offer} />
      </svg>
      {event && <Callout key={beat} match={match} event={event} names={names} />}
    </section>
  );
  const reset = moved ? () => setDraft(null) : null;
  return (
    <Tabletop
      class={racing ? "q-match racing" : "q-match"}
      figures={<Scoreboard {...props} />}
      board={pitch}
      hand={(racing || hand.length > 0) && <MatchHand {...props} play={act} />}
      actions={<Bench {...props} match={match} play={act} selected={selected} reset={reset} />}
    />
  );
}
