import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useDraft } from "#client/tabletop/draft.ts";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Deferred } from "#client/ui/deferred.tsx";
import type { MissionNumber } from "#shared/games/hogwarts/year/content/missions.ts";
import { supporters } from "#shared/games/hogwarts/year/match.ts";
import { isSolo } from "#shared/games/hogwarts/year/options.ts";
import type { Phase, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { ownMissions } from "#shared/games/hogwarts/year/teams.ts";
import { useFocusRelay } from "../core/focus.ts";
import { isMatchEvent } from "../quidditch/staging.ts";
import { Actions } from "./actions.tsx";
import { keepIfBest } from "./best.ts";
import { useDecision } from "./decision.ts";
import { FightBoard } from "./fight/fight.tsx";
import { Questions } from "./hand/questions.tsx";
import { Satchel } from "./hand/satchel.tsx";
import { Herald, Plaque } from "./map/herald.tsx";
import { Preview } from "./map/preview.tsx";
import { YearMap } from "./map/year-map.tsx";
import { Missions } from "./missions/missions.tsx";
import { sideNames } from "./narration/names.ts";
import "../core/table.css";
import "./hand/people.css";

const FIRST_TO_FOCUS = [".hw-cloth button", ".hw-prompt button"];

function MatchBoard({
  board,
  phase,
}: {
  board: BoardProps<Year>;
  phase: Extract<Phase, { type: "match" }>;
}): JSX.Element {
  const { view, you, moves, play, pending, event, beat } = board;
  const home = you !== null && supporters(view, phase.rival)[1].includes(you) ? 1 : 0;
  return (
    <Deferred load={() => import("../quidditch/pitch/index.tsx")}>
      {({ Pitch }) => (
        <Pitch
          match={phase.match}
          home={home}
          names={sideNames(board)}
          hand={view.matchHands[home]}
          moves={moves.flatMap((move) => (move.type === "match" ? move.move : []))}
          play={(move) => play({ type: "match", move })}
          rolling={pending !== null}
          event={event && isMatchEvent(event) ? event : null}
          beat={beat}
        />
      )}
    </Deferred>
  );
}

function School({ board }: { board: BoardProps<Year> }): JSX.Element {
  const { view, you, event, beat } = board;
  const { phase } = view;
  const decision = useDecision(board);
  const [pointed, point] = useDraft<MissionNumber | null>(null, [
    view.turn,
    phase.type,
    decision.chosen?.to,
  ]);
  const spotlight = ownMissions(view).find((number) => number === pointed) ?? null;
  const root = useFocusRelay<HTMLDivElement>(FIRST_TO_FOCUS);
  const seated = you !== null && view.pupils.length === view.seats;
  return (
    <div ref={root} class="hw-table">
      <div class="hw-stage">
        <div inert={phase.type === "fight"}>
          <YearMap board={board} decision={decision} spotlight={spotlight} />
        </div>
        <Plaque {...board} />
        {phase.type === "fight" ? (
          <FightBoard board={board} fight={phase.fight} />
        ) : (
          event && <Herald key={beat} board={board} event={event} />
        )}
        {you !== null && <Questions board={board} decision={decision} you={you} />}
      </div>
      {seated && (
        <>
          <div class="hw-prompt">
            {decision.destinations.length > 0 ? (
              <Preview board={board} decision={decision} you={you} />
            ) : (
              <Actions board={board} decision={decision} you={you} />
            )}
          </div>
          {phase.type !== "fight" && (
            <Missions board={board} you={you} spotlight={spotlight} onSpotlight={point} />
          )}
          <Satchel board={board} decision={decision} you={you} />
        </>
      )}
    </div>
  );
}

export function Board(board: BoardProps<Year>): JSX.Element {
  const { view, moves, outcome } = board;
  // Watching a replay, or somebody else's game, sets no best result.
  const played = useRef(false);
  played.current ||= moves.length > 0;
  const wonAlone = isSolo(view.options) && outcome !== null && outcome.winners.length > 0;
  useEffect(() => {
    if (wonAlone && played.current) keepIfBest(view.options, view.round);
  }, [wonAlone]);
  return view.phase.type === "match" ? (
    <MatchBoard board={board} phase={view.phase} />
  ) : (
    <School board={board} />
  );
}
