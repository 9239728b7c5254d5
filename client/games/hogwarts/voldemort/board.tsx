import type { JSX } from "preact";
import { useDraft } from "#client/tabletop/draft.ts";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Tabletop } from "#client/tabletop/tabletop.tsx";
import { questOf } from "#shared/games/hogwarts/voldemort/needs.ts";
import { hasReturned, pawnOf, type Side, sideAt } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { ordersOf, turnOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import type { MoveOf, Return } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { Reminder } from "../core/table.tsx";
import { Battle } from "./fight.tsx";
import { Herald, Plaque } from "./map/herald.tsx";
import { lackOf } from "./map/needs.ts";
import { usePlan } from "./map/plan.ts";
import { Haul, Prompt } from "./map/prompt.tsx";
import { Roster } from "./map/roster.tsx";
import { WarMap } from "./map/war-map.tsx";
import { fightShown } from "./playback.ts";
import { Hands } from "./sides/hands.tsx";
import { Aim, RoleChoice } from "./sides/questions.tsx";
import { Quests } from "./sides/quests.tsx";
import "./board.css";

export function Board(board: BoardProps<Return>): JSX.Element {
  const { view, you, moves, event, beat } = board;
  const { phase } = view;
  const plan = usePlan(board);
  const [shown, show] = useDraft<Side | null>(null, [turnOf(view), phase.type, plan.chosen]);
  const [aiming, aim] = useDraft<MoveOf<"cast">[] | null>(null, [
    turnOf(view),
    phase.type,
    moves.length,
  ]);

  const choosing = phase.type === "choose" && moves.length > 0;
  const dueling = event?.type === "dueled" || (phase.type === "final" && event?.type !== "met");
  const battling = fightShown(view, event) !== null || dueling;
  const marching =
    turnOf(view) === "voldemort" && phase.type === "walk" && ordersOf(view).length > 0;
  const musters = sideAt(view, you) === "dark" && (marching || phase.type === "post");
  const seated = you !== null && phase.type !== "choose";
  const setsOut = phase.type === "start" && moves.length > 0 && !aiming && !shown;
  const stage = (
    <>
      <div inert={battling || choosing || aiming !== null}>
        <WarMap board={board} plan={plan} beacons={shown ? questOf(view, shown).squares : []} />
      </div>
      <Plaque board={board} pawn={plan.pawn} />
      <Haul view={view} plan={plan} />
      {setsOut && <Reminder lack={lackOf(view, pawnOf(view, phase.pawn))} />}
      {battling && <Battle {...board} />}
      {event && !battling && <Herald key={beat} board={board} event={event} />}
      {choosing && <RoleChoice {...board} />}
      {aiming && <Aim casts={aiming} play={board.play} onCancel={() => aim(null)} />}
    </>
  );
  const held = musters ? <Roster view={view} plan={plan} /> : <Hands board={board} onAim={aim} />;
  return (
    <Tabletop
      class={`hw-table v-table ${hasReturned(view) ? "returned" : ""}`}
      figures={!choosing && !battling && <Quests view={view} shown={shown} onShow={show} />}
      board={stage}
      hand={seated && held}
      actions={seated && <Prompt board={board} plan={plan} />}
    />
  );
}
