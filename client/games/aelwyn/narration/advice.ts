import { sureOf } from "#client/tabletop/ask-first.tsx";
import type { Advice, Scene } from "#client/tabletop/game-client.ts";
import { omenOf } from "#shared/games/aelwyn/chests.ts";
import { boardOf } from "#shared/games/aelwyn/level.ts";
import type { Move } from "#shared/games/aelwyn/move.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import { idOf } from "../controls/confirmation.tsx";
import { hintsWords } from "../words/hints.ts";
import { hexagonName } from "./hexagons.ts";
import { labels } from "./labels.ts";
import { names, the } from "./names.ts";
import { reasonFor } from "./reasons.ts";
import { listShares } from "./story.ts";

const words = hintsWords.of("advice");

function phrase(move: Move, { view }: Scene<Aelwyn>): string {
  const say = words.value;
  const label = labels.value;
  const hexagon = "hex" in move && boardOf(view).cells[move.hex];
  const where = hexagon ? hexagonName(hexagon) : "";
  switch (move.type) {
    case "choose":
      return say.choose(the(move.hero));
    case "place":
    case "teleport":
      return say.put(where);
    case "carry":
      return say.carry(the(move.hero), where);
    case "wave":
      return label.wave;
    case "shield":
      return label.shield(the(move.hero));
    case "cure":
      return label.cureOf(the(move.hero));
    case "heal":
    case "walls":
      return listShares(move.shares) ? say.share(listShares(move.shares)) : say.keep;
    case "seal":
    case "guard":
    case "sacrifice":
      return label[move.type](names.value.pillar[move.pillar]);
    case "endure":
      return label.endure(names.value.spell[omenOf(view)]);
    case "pass":
      if (view.phase.type === "shield") return label.noShield;
      return view.phase.type === "carry" ? label.alone : label.reroll;
    default:
      return say[move.type];
  }
}

function tapsOf(move: Move): string[] {
  if (move.type === "carry") return [`[data-hero="${move.hero}"]`, `.lit[data-hex="${move.hex}"]`];
  if (move.type === "cure") return [".tt-actions > .cure", `.lit[data-hero="${move.hero}"]`];
  return [targetOf(move), sureOf(idOf(move))];
}

/** The hexagon, pillar or sheet that a move is played on, or else its button. */
function targetOf(move: Move): string {
  if ("hex" in move) return `[data-hex="${move.hex}"]`;
  if ("pillar" in move) return `[data-pillar="${move.pillar}"]`;
  if ("hero" in move) return `[data-hero="${move.hero}"]`;
  const secondary = move.type === "rest" || move.type === "hold" || move.type === "pass";
  return `.tt-actions > .${secondary ? move.type : "primary"}`;
}

export function advise(move: Move, scene: Scene<Aelwyn>): Advice {
  return { what: `${phrase(move, scene)}.`, why: reasonFor(move, scene), point: tapsOf(move) };
}
