import type { JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { draggable } from "#client/tabletop/targets.ts";
import { Button } from "#client/ui/button.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { cheerBonus } from "#shared/games/raid/cheers.ts";
import { type Total, totalOf } from "#shared/games/raid/light.ts";
import { mayDraw } from "#shared/games/raid/moves.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import claws from "~icons/game-icons/claw-slashes";
import megaphone from "~icons/game-icons/megaphone";
import onward from "~icons/game-icons/play-button";
import trophy from "~icons/game-icons/trophy-cup";
import { mention, terms } from "../narration/names.ts";
import { refusal } from "../narration/refusals.ts";
import { status } from "../narration/status.ts";
import { tell } from "../narration/story.ts";
import { Picking } from "../picking/picking.tsx";
import { CheerCardFace, Coins } from "../pieces/deck-cards.tsx";
import { AttackPanel } from "./attack-panel.tsx";
import { Keypad } from "./keypad.tsx";
import { NextUp } from "./next-up.tsx";
import { words } from "./words.ts";
import "./controls.css";

type Props = BoardProps<Raid>;

function DeckButton({ board, type }: { board: Props; type: "cheer" | "draw" }): JSX.Element {
  return (
    <button
      type="button"
      class={`raid-deck ${type}`}
      data-move={type}
      data-lifted={board.pending?.type === type}
      onClick={() => board.moves.length > 0 && board.play({ type })}
    >
      <span>
        <Icon shape={type === "cheer" ? megaphone : claws} />
      </span>
      {words.value[type]}
    </button>
  );
}

function CoinButton({ view, moves, play }: Props): JSX.Element | null {
  if (view.mode !== "light") return null;
  return (
    <div class="raid-flipping">
      <Button onClick={() => moves.length > 0 && play({ type: "coin" })}>{words.value.coin}</Button>
      <Coins key={view.flips.length} sides={view.flips.slice(-1)} />
    </div>
  );
}

function totalText({ waiting, earlier, due }: Total): string {
  const say = words.value;
  return earlier
    ? say.wasTotal(earlier.damage, waiting.length + 1)
    : say.dealFirst(due, waiting.length);
}

/** Ends the players' turn, and says what becomes of the figure that is typed. */
function DrawButton({ board, typed }: { board: Props; typed: number }): JSX.Element {
  const { view, moves, play } = board;
  const total = totalOf(view, typed);
  const apart = total === "doubled_apart";
  return (
    <Button
      class={total && !apart ? "raid-draw-total" : ""}
      whyNot={apart && refusal(total)}
      onClick={() =>
        moves.length > 0 && play({ type: "draw", ...(typed > 0 && { damage: typed }) })
      }
    >
      <span>
        {words.value.draw} {total && !apart && <small>{totalText(total)}</small>}
      </span>
    </Button>
  );
}

function Choices(board: Props): JSX.Element {
  const { view, moves, play } = board;
  const { phase } = view;
  const ready = moves.length > 0;
  if (phase.name === "pick" || phase.name === "warning") return <Picking {...board} />;
  if (phase.name === "attack" && view.mode === "full") {
    return <AttackPanel key={phase.pair} {...board} phase={phase} />;
  }
  if (phase.name === "attack") {
    return (
      <Keypad
        label={terms.value.damageBy(mention(phase.pair, view.options))}
        cheers={cheerBonus(view, phase.pair)}
        onDeal={(damage) => play({ type: "hit", damage })}
      >
        {(typed) => (
          <>
            {mayDraw(view) && <DrawButton board={board} typed={typed} />}
            <CoinButton {...board} />
          </>
        )}
      </Keypad>
    );
  }
  return (
    <div class="raid-prompt">
      {phase.name === "cheer" && <DeckButton board={board} type="cheer" />}
      {phase.name === "aim" && (
        <span {...draggable()}>
          <CheerCardFace cheer={phase.cheer} />
        </span>
      )}
      {phase.name === "aim" && <p>{status(board)}</p>}
      {phase.name === "boss" && !phase.done && <DeckButton board={board} type="draw" />}
      {phase.name === "boss" && phase.done && (
        <Button
          kind="primary"
          class="raid-endTurn"
          icon={onward}
          onClick={() => ready && play({ type: "endTurn" })}
        >
          {words.value.endTurn}
        </Button>
      )}
      <CoinButton {...board} />
    </div>
  );
}

/** What the player acts with, or else what is happening. Controls stay while an answer is awaited. */
export function Controls(board: Props): JSX.Element {
  const { view, moves, pending, event } = board;
  const acting = moves.length > 0 || pending !== null;
  return (
    <section
      class="raid-hand"
      data-first
      aria-label={acting ? words.value.hand : words.value.watching}
      aria-busy={pending !== null}
    >
      {acting ? (
        <Choices {...board} />
      ) : (
        <div class="raid-prompt" aria-hidden="true">
          {board.outcome?.reason === "boss_defeated" && <Icon shape={trophy} class="raid-trophy" />}
          <p>{event ? tell(event, board) : status(board)}</p>
          <Coins sides={view.flips} />
        </div>
      )}
      {!acting && !board.outcome && <NextUp view={view} />}
    </section>
  );
}
