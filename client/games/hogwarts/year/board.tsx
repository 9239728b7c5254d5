import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useDraft } from "#client/tabletop/draft.ts";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Tabletop } from "#client/tabletop/tabletop.tsx";
import { Deferred } from "#client/ui/deferred.tsx";
import type { MissionNumber } from "#shared/games/hogwarts/year/content/missions.ts";
import { supporters } from "#shared/games/hogwarts/year/match.ts";
import { isSolo } from "#shared/games/hogwarts/year/options.ts";
import type { Phase, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { ownMissions } from "#shared/games/hogwarts/year/teams.ts";
import { Reminder } from "../core/table.tsx";
import { isMatchEvent } from "../quidditch/staging.ts";
import { Actions } from "./actions.tsx";
import { keepIfBest } from "./best.ts";
import { useDecision } from "./decision.ts";
import { FightBoard } from "./fight/fight.tsx";
import { Questions } from "./hand/questions.tsx";
import { Satchel } from "./hand/satchel.tsx";
import { Herald, Plaque } from "./map/herald.tsx";
import { OnTheWay, Preview } from "./map/preview.tsx";
import { YearMap } from "./map/year-map.tsx";
import { obstacleOf } from "./missions/lacks.ts";
import { Missions } from "./missions/missions.tsx";
import { sideNames } from "./narration/names.ts";
import "../core/table.css";
import "./hand/people.css";

function MatchBoard({
  board,
  phase,
}: {
  board: BoardProps<Year>;
  phase: Extract<Phase, { type: "match" }>;
}): JSX.Element {
  const { view, you, moves, play, pending, event, beat, decision } = board;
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
          decision={decision}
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
  const seated = you !== null && view.pupils.length === view.seats;
  const own = seated && { board, decision, you };
  const Prompt = decision.destinations.length > 0 ? Preview : Actions;
  const setsOut =
    phase.type === "start" && board.moves.length > 0 && !decision.intent && spotlight === null;
  const stage = (
    <>
      <div inert={phase.type === "fight"}>
        <YearMap board={board} decision={decision} spotlight={spotlight} />
      </div>
      <Plaque {...board} />
      {own && <OnTheWay {...own} />}
      {own && setsOut && <Reminder lack={obstacleOf(view, own.you)} />}
      {phase.type === "fight" ? (
        <FightBoard board={board} fight={phase.fight} />
      ) : (
        event && <Herald key={beat} board={board} event={event} />
      )}
      {you !== null && <Questions board={board} decision={decision} you={you} />}
    </>
  );
  const goals = own && phase.type !== "fight";
  return (
    <Tabletop
      class="hw-table"
      figures={goals && <Missions {...own} spotlight={spotlight} onSpotlight={point} />}
      board={stage}
      hand={own && <Satchel {...own} />}
      actions={own && <Prompt {...own} />}
    />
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
