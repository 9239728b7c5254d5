import type { JSX } from "preact";
import { AskFirst } from "#client/tabletop/ask-first.tsx";
import { Icon } from "#client/ui/icon.tsx";
import type { Move } from "#shared/games/aelwyn/move.ts";
import { decider } from "#shared/games/aelwyn/party.ts";
import type { View } from "#shared/games/aelwyn/shapes.ts";
import tick from "~icons/game-icons/check-mark";
import column from "~icons/game-icons/ionic-column";
import { labels } from "../narration/labels.ts";
import { HeroDie } from "../pieces.tsx";

/** Tells one grave move from the others on offer. */
export function idOf(move: Move): string {
  if ("pillar" in move) return move.pillar;
  return "hex" in move ? String(move.hex) : move.type;
}

interface ConfirmationProps {
  view: View;
  move: Move;
  warning: string;
  play(move: Move): void;
  onBack(): void;
}

/** Before a white pillar is given up, or a die put out of play. */
export function Confirmation({
  view,
  move,
  warning,
  play,
  onBack,
}: ConfirmationProps): JSX.Element {
  const hero = "hero" in move ? move.hero : decider(view);
  return (
    <AskFirst
      id={idOf(move)}
      warning={warning}
      label={labels.value.confirm}
      icon={tick}
      onSure={() => play(move)}
      onBack={onBack}
    >
      {"hex" in move && hero ? <HeroDie hero={hero} face={null} /> : <Icon shape={column} />}
    </AskFirst>
  );
}
