import type { Move } from "#shared/games/harmone/move.ts";

const mark = (square: number): string => `.harmone-mark[data-square="${square}"]`;

/** A deck, card or fighter, then the places that are lit once it has been picked up. */
function picked(piece: string, places: string[]): string[] {
  return [piece, ...places.map((place) => `.harmone:has(${piece}[aria-pressed=true]) ${place}`)];
}

/** Selectors of what is tapped to make a move, in order. Each is on screen only after the one before. */
export function tapsOf(move: Exclude<Move, { type: "deck" }>): string[] {
  const fighter = (square: number): string => `.harmone-token.near[data-square="${square}"]`;
  switch (move.type) {
    case "starter":
      return picked(`[data-starter="${move.id}"]`, [".sheet .primary"]);
    case "begin":
      return [`.harmone-overlay .${move.first ? "go-first" : "go-second"}`];
    case "draw":
      return [".harmone-strip.near .deck"];
    case "place":
    case "play":
      return picked(`.harmone-hand [data-id="${move.card}"]`, [
        move.type === "place" ? `${mark(move.square)}.place` : ".cast",
        ...(move.target === undefined ? [] : [`${mark(move.target)}.target`]),
      ]);
    case "move":
      return picked(fighter(move.from), [mark(move.to)]);
    case "attack":
      return picked(fighter(move.square), [mark(move.square)]);
    default:
      return [".harmone-strip.near > .button"];
  }
}
