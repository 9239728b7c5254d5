import type { Scene } from "#client/tabletop/game-client.ts";
import { STONE } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import type { Event } from "#shared/games/hogwarts/voldemort/events.ts";
import { moves } from "#shared/games/hogwarts/voldemort/moves.ts";
import type { Return, View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { activePawn, actorOf } from "#shared/games/hogwarts/voldemort/turn.ts";
import { wizardName } from "../../core/names.ts";
import { fightShown } from "../playback.ts";
import { statusWords } from "../words/status.ts";

/** For each moment: what the player is told, then what the others see that player doing. */
const MOMENTS = statusWords.of("moments");
const words = statusWords.of("status");

function momentOf(view: View): keyof typeof MOMENTS.value | null {
  const { phase } = view;
  switch (phase.type) {
    case "over":
      return null;
    case "start":
      return phase.pawn === "voldemort" ? "rollAll" : activePawn(view)?.pinned ? "pinned" : "roll";
    case "walk":
      return phase.pawn === "voldemort" ? "march" : "walk";
    case "place":
      return moves(view).every(({ type }) => type === "give" || type === "pass") ? "give" : "place";
    case "fight":
      return phase.fight.incoming ? "answer" : "fight";
    case "hide":
      return phase.hallow === STONE ? "stone" : "wand";
    default:
      return phase.type;
  }
}

export function status({
  view,
  you,
  names,
  event,
}: Scene<Return> & { event?: Event | null }): string {
  // A move's last event is shown over the view that it ends on, where the turn has passed already.
  const endsFight = event?.type === "fell" || (event?.type === "carried" && event.by === "defeat");
  if (endsFight || (view.phase.type === "fight" && !fightShown(view, null)))
    return words.value.fought;
  const moment = momentOf(view);
  const actor = actorOf(view);
  if (moment === null || actor === null) return words.value.over;
  const [order = "", doing] = MOMENTS.value[moment];
  const pawn = activePawn(view);
  const name = names[actor] ?? "";
  if (actor === you) return words.value.order(pawn ? wizardName(pawn.sheet) : name, order);
  return pawn ? `${name} (${wizardName(pawn.sheet)}) ${doing}.` : `${name} ${doing}.`;
}
