import { useDraft } from "#client/tabletop/draft.ts";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { useGentle } from "#client/tabletop/gentle.ts";
import { equal } from "#shared/engine/json.ts";
import { upright } from "#shared/games/aelwyn/chests.ts";
import type { HeroId } from "#shared/games/aelwyn/content/heroes.ts";
import type { Pillar } from "#shared/games/aelwyn/content/tower.ts";
import { supposing } from "#shared/games/aelwyn/hexagons.ts";
import type { Move } from "#shared/games/aelwyn/move.ts";
import { choices } from "#shared/games/aelwyn/moves.ts";
import { heroOf } from "#shared/games/aelwyn/party.ts";
import type { Aelwyn, Hero, View } from "#shared/games/aelwyn/shapes.ts";
import { labels } from "../narration/labels.ts";
import { names, the } from "../narration/names.ts";
import { isThrowing } from "../staging.ts";

/** What the player is in the middle of. It lasts for one decision. */
export type Gesture =
  | { type: "curing" }
  | { type: "pointing" }
  | { type: "carrying"; hero: HeroId }
  | { type: "confirming"; move: Move; warning: string };

export interface Action {
  label: string;
  press(): void;
}

/** What putting the die in hand on a free hexagon would give. */
export interface Prospect {
  after: View;
  hero: Hero;
  /** Null for those who only watch. */
  press: (() => void) | null;
}

export interface Controls {
  gesture: Gesture | null;
  begin(gesture: Gesture | null): void;
  /** By hexagon. */
  prospects: Map<number, Prospect>;
  onHero(id: HeroId): Action | null;
  /** For a die on the board that can be dragged. */
  onLift(id: HeroId): (() => void) | null;
  onPillar(pillar: Pillar): Action | null;
}

/** The die that a move puts down, if the move is one that the board should light. */
function dieMoved(
  view: View,
  move: Move,
  gesture: Gesture | null,
): { hero: Hero; face: number; at: number } | null {
  const { phase } = view;
  if (!("hex" in move) || isThrowing(view)) return null;
  if (phase.type === "place")
    return { hero: heroOf(view, phase.hero), face: phase.face, at: move.hex };
  const carried =
    move.type === "carry" && gesture?.type === "carrying" && gesture.hero === move.hero;
  const id = phase.type === "teleport" ? phase.hero : carried ? move.hero : null;
  const hero = id && heroOf(view, id);
  return hero?.die ? { hero, face: hero.die.face, at: move.hex } : null;
}

export function useControls({ view, moves, play, decision }: BoardProps<Aelwyn>): Controls {
  const [gesture, begin] = useDraft<Gesture | null>(null, [decision, JSON.stringify(view.phase)]);
  const attempt = (move: Move, warning: string | false): void =>
    warning ? begin({ type: "confirming", move, warning }) : play(move);
  const gentle = useGentle();
  const say = labels.value;

  const prospects = new Map<number, Prospect>();
  for (const move of choices(view)) {
    const moved = dieMoved(view, move, gesture);
    if (!moved) continue;
    const { hero: mover, ...die } = moved;
    const after = supposing(view, mover, die);
    const hero = heroOf(after, mover.id);
    const playable = moves.some((each) => equal(each, move)) && gesture?.type !== "pointing";
    const press = playable ? () => attempt(move, !hero.die && say.leavesPlay) : null;
    prospects.set(die.at, { after, hero, press });
  }

  const onHero = (hero: HeroId): Action | null => {
    const move = moves.find((each) => "hero" in each && each.hero === hero);
    if (move?.type === "shield") return { label: say.shield(the(hero)), press: () => play(move) };
    if (move?.type === "carry") {
      return { label: say.carry(the(hero)), press: () => begin({ type: "carrying", hero }) };
    }
    const curing = move?.type === "cure" && gesture?.type === "curing";
    return curing ? { label: say.cureOf(the(hero)), press: () => play(move) } : null;
  };

  const onLift = (hero: HeroId): (() => void) | null => {
    const { phase } = view;
    if (phase.type === "carry") return onHero(hero)?.press ?? null;
    const teleports = phase.type === "teleport" && phase.hero === hero && moves.length > 0;
    return teleports ? () => begin(null) : null;
  };

  const onPillar = (pillar: Pillar): Action | null => {
    const move = moves.find((each) => "pillar" in each && each.pillar === pillar);
    if (!move || !("pillar" in move)) return null;
    const warning = upright(view).length === 1 ? say.lastPillar : gentle && say.losesPillar;
    return {
      label: say[move.type](names.value.pillar[pillar]),
      press: () => attempt(move, move.type === "sacrifice" && warning),
    };
  };

  return { gesture, begin, prospects, onHero, onLift, onPillar };
}
