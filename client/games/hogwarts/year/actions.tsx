import type { JSX } from "preact";
import { useDraft } from "#client/tabletop/draft.ts";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { useGentle } from "#client/tabletop/gentle.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import type { Seat } from "#shared/engine/game.ts";
import type { Move } from "#shared/games/hogwarts/year/move.ts";
import type { Year } from "#shared/games/hogwarts/year/shapes.ts";
import { pupilAt } from "#shared/games/hogwarts/year/teams.ts";
import { CONTROLS, SIGNS } from "../core/icons.ts";
import { NOUNS } from "../core/nouns.ts";
import type { Decision } from "./decision.ts";
import { Odds } from "./fight/odds.tsx";
import type { Intent } from "./map/destinations.ts";
import { boardWords } from "./words/board.ts";

const words = boardWords.of("actions");

const SECOND_THOUGHTS: readonly Move["type"][] = ["pass", "offer", "endure"];

interface Action {
  label: string;
  icon: string;
  move: Move;
  /** Given if the button only begins the move. */
  intent?: Intent;
}

/** The button that a move belongs to, or null if it is made on a piece. */
function actionOf({ view }: BoardProps<Year>, you: Seat, move: Move): Action | null {
  const labels = words.value;
  switch (move.type) {
    case "roll":
      return {
        move,
        label: pupilAt(view, you).waiting ? labels.giveUp : labels.roll,
        icon: SIGNS.dice,
      };
    case "attack":
      return { move, label: labels.attack, icon: SIGNS.dice };
    case "mission":
      return { move, label: labels.mission(move.mission), icon: SIGNS.mission };
    case "wait":
    case "endure":
    case "pass":
      return { move, label: labels[move.type], icon: CONTROLS[move.type] };
    case "answer":
      return move.accept
        ? { move, label: labels.accept, icon: CONTROLS.yes }
        : { move, label: labels.decline, icon: CONTROLS.no };
    case "offer":
      return { move, label: labels.offer, icon: CONTROLS.swap, intent: { type: "offer" } };
    case "challenge":
      return view.phase.type === "meet"
        ? null
        : { move, label: labels.challenge, icon: SIGNS.pitch, intent: { type: "challenge" } };
    case "travel": {
      const { by } = move;
      if (by === "buckbeak") return null;
      const intent = { type: "travel", by } as const;
      return by === "passage"
        ? { move, intent, label: labels.passage, icon: CONTROLS.passage }
        : { move, intent, label: NOUNS.value[by], icon: SIGNS[by] };
    }
    default:
      return null;
  }
}

/** Lessons and hints point at a button by its class. */
function classOf(move: Move): string {
  if (move.type === "mission") return `do-mission mission-${move.mission}`;
  return `do-${move.type === "travel" ? move.by : move.type}`;
}

/** Whether a move gives something up: an object, a card or a mission within reach, or a way to stay standing. */
function isLoss(move: Move, moves: Move[]): boolean {
  const may = (type: Move["type"]): boolean => moves.some((other) => other.type === type);
  if (move.type === "answer") return move.accept;
  if (move.type === "endure") return may("cast");
  return move.type === "pass" && (may("mission") || may("draw"));
}

export function Actions({
  board,
  decision,
  you,
}: {
  board: BoardProps<Year>;
  decision: Decision;
  you: Seat;
}): JSX.Element {
  const all = board.moves.flatMap((move) => actionOf(board, you, move) ?? []);
  const actions = all.filter(
    ({ label }, index) => all.findIndex((other) => other.label === label) === index,
  );
  const main =
    actions.find(({ move }) => move.type === "mission") ??
    actions.find(({ move }) => move.type === "wait" || move.type === "challenge") ??
    actions.find(({ move }) => !SECOND_THOUGHTS.includes(move.type));
  const gentle = useGentle();
  const [doubted, doubt] = useDraft<Action | null>(null, [board.decision, board.moves.length]);
  const press = (action: Action): void => {
    if (action.intent) decision.begin(action.intent);
    else if (gentle && isLoss(action.move, board.moves)) doubt(action);
    else board.play(action.move);
  };
  return (
    <>
      {doubted && (
        <Dialog title={words.value.sure} onClose={() => doubt(null)}>
          <div class="actions">
            <Button class="do-rethink" icon={CONTROLS.back} onClick={() => doubt(null)}>
              {words.value.rethink}
            </Button>
            <Button
              kind="primary"
              class={`confirm-${classOf(doubted.move)}`}
              icon={doubted.icon}
              onClick={() => board.play(doubted.move)}
            >
              {doubted.label}
            </Button>
          </div>
        </Dialog>
      )}
      {actions.map((action) => {
        const { label, icon, move } = action;
        return (
          <Button
            key={label}
            kind={action === main ? "primary" : "plain"}
            icon={icon}
            class={classOf(move)}
            onClick={() => press(action)}
          >
            {label}
            {move.type === "mission" && (
              <Odds
                view={board.view}
                seat={you}
                prospect={{ kind: "mission", mission: move.mission }}
              />
            )}
          </Button>
        );
      })}
    </>
  );
}
