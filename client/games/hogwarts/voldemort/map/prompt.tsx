import type { JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { percent } from "#client/ui/phrasing.ts";
import { equal } from "#shared/engine/json.ts";
import { at } from "#shared/engine/list.ts";
import type { Blow } from "#shared/games/hogwarts/core/combat.ts";
import type { Horcrux, Token } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { FAR_HORCRUX, horcruxOn, STRIKE_ODDS } from "#shared/games/hogwarts/voldemort/horcruxes.ts";
import type { Move } from "#shared/games/hogwarts/voldemort/move.ts";
import { faultOf } from "#shared/games/hogwarts/voldemort/moves.ts";
import { estimateOdds } from "#shared/games/hogwarts/voldemort/odds.ts";
import { pawnOf } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { turnOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import {
  endOf,
  foundOn,
  meetingOn,
  type WalkMove,
} from "#shared/games/hogwarts/voldemort/routes.ts";
import type { Return, View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { reachesLocket, vehicleTo } from "#shared/games/hogwarts/voldemort/trips.ts";
import { SIGNS } from "../../core/icons.ts";
import { squareName } from "../../core/map/square-words.ts";
import { objectName, wizardName } from "../../core/names.ts";
import { OddsGauge, Pickings, Stepper } from "../../core/table.tsx";
import { ObjectToken } from "../../core/token.tsx";
import { controlOf, label } from "../narration/advice.ts";
import { forecast } from "../narration/position.ts";
import { refusal } from "../narration/refusals.ts";
import { explainSquare } from "../narration/squares.ts";
import { boardWords } from "../words/board.ts";
import type { Plan } from "./plan.ts";

const words = boardWords.of("prompt");

interface PromptProps {
  board: BoardProps<Return>;
  plan: Plan;
}

/** What a walk leads to: the last meeting, a fight with its odds, or the square's own effect. */
function Prospect({ view, move }: { view: View; move: WalkMove }): JSX.Element {
  const { foe, path, take } = move;
  const pawn = pawnOf(view, move.pawn);
  if (!foe && !meetingOn(view, pawn, path, take)) {
    const visitor = { ...pawn, tokens: [...pawn.tokens, ...take] };
    return <>{explainSquare(view, endOf(move), visitor).join(" ")}</>;
  }
  return (
    <span class="hw-meeting">
      <Icon shape={SIGNS.duel} />
      {foe ? wizardName(foe) : forecast(view, take)}
      {foe && (
        <OddsGauge
          estimate={() => estimateOdds(view, pawn.sheet, foe)}
          of={[view, pawn.sheet, foe]}
        />
      )}
    </span>
  );
}

/** The tokens on the chosen way, and the other ways to its end. */
export function Haul({ view, plan }: { view: View; plan: Plan }): JSX.Element | null {
  const { move, ways, revise } = plan;
  if (move?.type !== "walk") return null;
  const found = foundOn(view, move.pawn, move.path);
  if (found.length === 0 && ways.length < 2) return null;
  const toggle = (token: Token): void =>
    revise({
      ...move,
      take: found.filter((each) => move.take.includes(each) !== (each === token)),
    });
  const rank = ways.findIndex(({ path, foe }) => equal(path, move.path) && foe === move.foe);
  return (
    <div class="hw-haul">
      {found.length > 0 && (
        <Pickings label={words.value.take} objects={found} picked={move.take} onToggle={toggle} />
      )}
      {ways.length > 1 && (
        <Button class="do-reroute" onClick={() => revise(at(ways, (rank + 1) % ways.length))}>
          {words.value.otherWay}
        </Button>
      )}
    </div>
  );
}

/** Says what the move on the map would do, and makes it. */
function Preview({ board: { view, play }, plan }: PromptProps): JSX.Element {
  const { move, chosen, pawn } = plan;
  const fault = move && faultOf(view, move);
  return (
    <div class="hw-preview">
      <p role="status">
        {chosen ? <strong>{squareName(chosen)}</strong> : words.value.pick}{" "}
        {move?.type === "walk" && <Prospect view={view} move={move} />}
        {move?.type === "post" && pawn && wizardName(pawn)}
        {view.phase.type === "hide" && objectName(view.phase.hallow)}
      </p>
      <div class="actions">
        <Stepper squares={plan.lit} chosen={chosen} onPick={plan.pick} />
        <Button
          kind="primary"
          class="do-go"
          whyNot={move ? fault && refusal(fault) : words.value.pick}
          onClick={() => move && play(move)}
        >
          {words.value[move?.type ?? "walk"]}
        </Button>
      </div>
    </div>
  );
}

const ICONS: Partial<Record<Move["type"], string | null>> = {
  strike: SIGNS.attack,
  floo: SIGNS.floo,
  fetch: SIGNS.floo,
  roll: SIGNS.dice,
  attack: SIGNS.dice,
  draw: null,
  pass: null,
};

const iconOf = (move: Move, { lying }: View): string | null | undefined =>
  move.type === "fetch" ? SIGNS[vehicleTo(lying[move.token] ?? "start")] : ICONS[move.type];

/** The Horcrux that the hero's pawn hides, or the one that Floo powder leads to. */
function horcruxAtStake({ view, moves }: BoardProps<Return>): Horcrux | null {
  const may = (type: Move["type"]): boolean => moves.some((move) => move.type === type);
  if (may("strike")) return horcruxOn(view, pawnOf(view, turnOf(view)).square);
  const passesBy = (move: Move): boolean =>
    move.type === "fetch" && reachesLocket(view, view.lying[move.token] ?? "start");
  return may("floo") || moves.some(passesBy) ? FAR_HORCRUX : null;
}

/** An attack waits. The cards that can answer it are lit in the hand. */
function Answers({
  board: { moves, play },
  blow,
}: {
  board: BoardProps<Return>;
  blow: Blow;
}): JSX.Element {
  const { answer, noAnswer, suffer, dodge } = words.value;
  return (
    <div class="hw-preview">
      <p>{moves.some(({ type }) => type === "cast") ? answer : noAnswer}</p>
      <div class="actions">
        <Button kind="primary" class="do-pass" onClick={() => play({ type: "pass" })}>
          {blow.card ? suffer : dodge}
        </Button>
      </div>
    </div>
  );
}

export function Prompt({ board, plan }: PromptProps): JSX.Element {
  if (plan.lit.length > 0) return <Preview board={board} plan={plan} />;
  const { view, moves } = board;
  const blow = view.phase.type === "fight" && moves.length > 0 && view.phase.fight.incoming;
  if (blow) return <Answers board={board} blow={blow} />;
  const buttons = board.moves.filter(({ type }) => type in ICONS);
  const actions = (
    <>
      {buttons.map((move, index) => (
        <Button
          key={controlOf(move)}
          kind={index === 0 ? "primary" : "plain"}
          class={controlOf(move)}
          icon={(buttons.length < 3 && iconOf(move, view)) || undefined}
          onClick={() => board.play(move)}
        >
          {label(move, view)}
        </Button>
      ))}
    </>
  );
  const horcrux = horcruxAtStake(board);
  if (!horcrux) return actions;
  return (
    <div class="hw-preview v-stakes">
      <p>
        <ObjectToken object={horcrux} />
        {words.value.stakes(percent(STRIKE_ODDS))}
      </p>
      <div class="actions">{actions}</div>
    </div>
  );
}
