import type { Move } from "#shared/games/raid/move.ts";

/** The `data-move` of the control that plays a move. */
export function moveKey(move: Move): string {
  switch (move.type) {
    case "pick":
      return `pick ${move.cards.join(" ")}`;
    case "aim":
    case "knockOut":
      return `${move.type} ${move.pair} ${move.slot}`;
    case "attack":
      return `attack ${move.attack}${move.chosen ? " chosen" : ""}`;
    case "ability":
      return `ability ${move.slot} ${move.ability}${move.chosen ? " chosen" : ""}`;
    default:
      return move.type;
  }
}

/** Finds that control, for a hint or a lesson to point at. */
export function selectorOf(move: Move): string {
  const plainButton = move.type === "pass" || move.type === "insist" || move.type === "endTurn";
  return plainButton ? `.raid-${move.type}` : `.raid-board [data-move="${moveKey(move)}"]`;
}
