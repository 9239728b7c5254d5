import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useDraft } from "#client/tabletop/draft.ts";
import { equal } from "#shared/engine/json.ts";
import { lineUpOf, withLineUp } from "#shared/games/hogwarts/quidditch/line-up.ts";
import type { Piece } from "#shared/games/hogwarts/quidditch/match.ts";
import type { MatchMove } from "#shared/games/hogwarts/quidditch/move.ts";
import type { Side, Square } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { ownCarrier } from "#shared/games/hogwarts/quidditch/quaffle.ts";
import { useFocusRelay } from "../../core/focus.ts";
import { boardWords } from "../words/board.ts";
import { Bench } from "./bench.tsx";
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

const title = boardWords.of("pitch");

/** A whole match: the score, the pitch, and the viewer's cards. It fills the nearest positioned box. */
export function Pitch(props: PitchProps): JSX.Element {
  const { home, names, moves, play, event, beat } = props;
  const { turn, phase } = props.match;
  const placing = moves.some(({ type }) => type === "lineUp");
  const [draft, setDraft] = useDraft<Square[] | null>(null, [turn, phase.type]);
  const match = draft ? withLineUp(props.match, turn, draft) : props.match;
  const moved = draft !== null && !equal(draft, lineUpOf(props.match, turn));
  const stadium = useRef<HTMLDivElement>(null);
  const [wide, setWide] = useState(false);
  const [picked, pick] = useState<{ piece: Piece; actions: number; turn: Side } | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setWide(entry.contentRect.width > entry.contentRect.height);
    });
    if (stadium.current) observer.observe(stadium.current);
    return () => observer.disconnect();
  }, []);

  const root = useFocusRelay([".q-aim", ".q-own[aria-current=true]", ".q-own", ".q-bench button"]);
  const layout = { home, wide };
  const turf = useMemo(
    () => <Turf layout={layout} houses={match.houses} />,
    [home, wide, match.houses.join()],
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
  return (
    <section ref={root} class="q-match" aria-label={title.value}>
      <Scoreboard {...props} />
      <div ref={stadium} class="q-stadium">
        {/* biome-ignore lint/a11y/noSvgWithoutTitle: the section names it, and the frame describes it. */}
        <svg key={`${home} ${wide}`} viewBox={viewBox(layout)}>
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
          <Players match={match} layout={layout} event={event} />
          <Race match={match} layout={layout} />
          <Aims {...offer} />
        </svg>
        {event && <Callout key={beat} event={event} names={names} />}
      </div>
      <Bench
        {...props}
        match={match}
        play={act}
        selected={selected}
        reset={moved ? () => setDraft(null) : null}
      />
    </section>
  );
}
