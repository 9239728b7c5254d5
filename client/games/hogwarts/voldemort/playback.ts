import { copyState } from "#shared/engine/json.ts";
import { at, remove } from "#shared/engine/list.ts";
import { newStance } from "#shared/games/hogwarts/core/combat.ts";
import { MAGIC, type MagicId } from "#shared/games/hogwarts/core/content/magic.ts";
import type { SquareId } from "#shared/games/hogwarts/core/map.ts";
import { DEATH_EATER_IDS, SHEETS } from "#shared/games/hogwarts/core/sheets.ts";
import type { PawnId } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import { RITUAL } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import type { Event } from "#shared/games/hogwarts/voldemort/events.ts";
import { isCard } from "#shared/games/hogwarts/voldemort/hands.ts";
import {
  findPawn,
  hasReturned,
  isHero,
  newPawn,
  pawnOf,
} from "#shared/games/hogwarts/voldemort/pawns.ts";
import { ordersAfter } from "#shared/games/hogwarts/voldemort/phase.ts";
import { voldemortsLife } from "#shared/games/hogwarts/voldemort/rebirth.ts";
import type { Fight, Pawn, View } from "#shared/games/hogwarts/voldemort/shapes.ts";

const AFTER_A_FIGHT: readonly Event["type"][] = ["fell", "carried", "met"];

/** The fight on screen. The phase outlasts it while the rest of its last move is being shown. */
export function fightShown(view: View, event: Event | null): Fight | null {
  if (view.phase.type !== "fight" || (event && AFTER_A_FIGHT.includes(event.type))) return null;
  const [one, other] = view.phase.fight.pawns.map((sheet) => findPawn(view, sheet));
  return one && one.square === other?.square ? view.phase.fight : null;
}

function spend(view: View, sheet: PawnId, card: MagicId): void {
  remove(view.hands[sheet] ?? [], card);
  pawnOf(view, sheet).backs[MAGIC[card].deck]--;
}

function leave(view: View, sheet: PawnId): void {
  remove(view.pawns, pawnOf(view, sheet));
  delete view.hands[sheet];
}

function recruit(view: View, sheet: PawnId, square: SquareId): Pawn {
  const { spell, potion } = SHEETS[sheet].cards;
  return { ...newPawn(sheet, at(view.pawns, 0).seat, square), backs: { spell, potion } };
}

function showReturn(view: View): void {
  const voldemort = { ...recruit(view, "voldemort", "pitch"), life: voldemortsLife(view) };
  leave(view, "pettigrew");
  view.pawns.unshift(voldemort);
  for (const token of RITUAL) delete view.lying[token];
}

/** The view while an event is shown: it follows all that the map, the fight and the quests show. */
export function during(before: View, event: Event): View {
  const view = copyState(before);
  switch (event.type) {
    case "walked":
      // Without a path, the pawn is put in its place when the move ends.
      pawnOf(view, event.pawn).square = event.path?.at(-1) ?? event.from;
      break;
    case "carried":
      pawnOf(view, event.pawn).square = event.to;
      if (event.by === "defeat") pawnOf(view, event.pawn).life = 1;
      break;
    case "took":
      delete view.lying[event.token];
      pawnOf(view, event.pawn).tokens.push(event.token);
      break;
    case "gave":
      if (event.gift === null || isCard(event.gift)) break;
      remove(pawnOf(view, event.pawn).tokens, event.gift);
      pawnOf(view, event.to).tokens.push(event.gift);
      break;
    case "drew":
      pawnOf(view, event.pawn).backs[event.deck]++;
      if (event.card) view.hands[event.pawn]?.push(event.card);
      break;
    case "cast":
    case "forgot":
      spend(view, event.pawn, event.card);
      break;
    case "attacked":
      if (event.card) spend(view, event.pawn, event.card);
      pawnOf(view, event.pawn).life += event.healed;
      break;
    case "healed":
    case "hurt":
      pawnOf(view, event.pawn).life = event.life;
      break;
    case "struck":
      if (event.destroyed) remove(view.horcruxes, event.horcrux);
      if (hasReturned(view)) pawnOf(view, "voldemort").life = voldemortsLife(view);
      break;
    case "returned":
      showReturn(view);
      break;
    case "posted":
      for (const [rank, sheet] of DEATH_EATER_IDS.entries()) {
        view.pawns.push(recruit(view, sheet, at(event.towers, rank)));
      }
      break;
    case "hid":
      view.lying[event.hallow] = event.square;
      break;
    case "fightStarted": {
      const { pawns } = event;
      view.phase = {
        type: "fight",
        fight: { pawns, stances: [newStance(pawns[0]), newStance(pawns[1])], go: 0 },
        orders: ordersAfter(view, pawns[0]),
      };
      break;
    }
    case "fell":
      if (!isHero(event.pawn)) leave(view, event.pawn);
      break;
    default:
  }
  return view;
}
