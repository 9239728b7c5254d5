import { percent } from "#client/ui/phrasing.ts";
import { useOf } from "#shared/games/hogwarts/core/cards.ts";
import { cardDamage, cardHealing, faceToHit } from "#shared/games/hogwarts/core/combat.ts";
import { MAGIC } from "#shared/games/hogwarts/core/content/magic.ts";
import { distance } from "#shared/games/hogwarts/core/map.ts";
import { SHEETS } from "#shared/games/hogwarts/core/sheets.ts";
import { chanceToTake } from "#shared/games/hogwarts/core/tactics.ts";
import { goalOf, standing } from "#shared/games/hogwarts/voldemort/bot/goals.ts";
import { fightersOf } from "#shared/games/hogwarts/voldemort/combat.ts";
import { STONE } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { isCard } from "#shared/games/hogwarts/voldemort/hands.ts";
import { STRIKE_ODDS } from "#shared/games/hogwarts/voldemort/horcruxes.ts";
import { VICTORS, verdictOf } from "#shared/games/hogwarts/voldemort/meeting.ts";
import type { Move } from "#shared/games/hogwarts/voldemort/move.ts";
import { movesOf } from "#shared/games/hogwarts/voldemort/moves.ts";
import { odds, threatOf } from "#shared/games/hogwarts/voldemort/odds.ts";
import { findPawn, pawnOf, sideOf } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { turnOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import {
  endOf,
  meetingOn,
  nemesisOf,
  type WalkMove,
} from "#shared/games/hogwarts/voldemort/routes.ts";
import type { Fight, MoveOf, Pawn, View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { magicName, objectName, wizardName } from "../../core/names.ts";
import { faceOf } from "../faces.ts";
import { hintsWords } from "../words/hints.ts";
import { forecast } from "./position.ts";
import { explainSquare } from "./squares.ts";

const AIMS = hintsWords.of("aims");
const REASONS = hintsWords.of("reasons");

const aimOf = (view: View, pawn: Pawn): string => AIMS.value[goalOf(view, pawn).purpose];

/** An estimate never claims to be sure. */
const roughly = (chance: number): string => percent(Math.min(0.99, Math.max(0.01, chance)));

/** Whom a pawn must keep away from. */
function hunterOf(view: View, pawn: Pawn): Pawn | null {
  const verdict = verdictOf(view);
  const victor = verdict && VICTORS[verdict];
  return victor && victor !== sideOf(pawn.sheet) ? nemesisOf(view, pawn) : null;
}

function walkReason(view: View, move: WalkMove): string {
  const say = REASONS.value;
  const { path, take, foe } = move;
  const [pawn, end, [token]] = [pawnOf(view, move.pawn), endOf(move), take];
  if (meetingOn(view, pawn, path, take)) return `${forecast(view, take)}.`;
  if (token) return say.takes(objectName(token), faceOf(token).text);
  if (foe) return say.fight(wizardName(foe), roughly(odds(view, pawn.sheet, foe)));

  const { purpose, steps } = goalOf(view, pawn);
  const gifts = explainSquare(view, end, pawn);
  if (purpose !== "stock" && steps(end, take) < steps(pawn.square, [])) {
    return [say.nearer(aimOf(view, pawn)), ...gifts].join(" ");
  }
  const hunter = hunterOf(view, pawn);
  if (hunter) return say.away(wizardName(hunter.sheet), distance(end, standing(hunter)));
  return gifts.length > 0 ? gifts.join(" ") : say.leastBad(aimOf(view, pawn));
}

function fightReason(view: View, fight: Fight, move: Move): string {
  const say = REASONS.value;
  const [pawn, foe] = fightersOf(view, fight);
  const playable = movesOf(view).filter((each) => each.type === "cast");
  if (move.type === "cast") {
    const healed = cardHealing(pawn.sheet, move.card);
    if (healed > 0) return say.heal(healed, pawn.life + healed);
    if (useOf(move.card) === "defence") return fight.incoming ? say.shield : say.ready;
    const damage = cardDamage(pawn.sheet, move.card, foe.sheet);
    return damage >= foe.life ? say.finishes(wizardName(foe.sheet)) : say.sure(damage);
  }
  if (!fight.incoming) {
    const face = faceToHit(pawn.sheet, SHEETS[foe.sheet].resistance);
    return (playable.some(({ card }) => useOf(card) === "attack") ? say.dice : say.onlyDice)(face);
  }
  if (playable.length === 0) return say.noDefence;
  const risk = chanceToTake(threatOf(fight.incoming), pawn.life);
  return risk === 0 ? say.safe : say.wasted(roughly(risk));
}

function castReason(view: View, { pawn, card, target }: MoveOf<"cast">): string {
  const say = REASONS.value;
  const rival = findPawn(view, target ?? "");
  if (rival) return say.forget(wizardName(rival.sheet));
  if (target && isCard(target))
    return say.search(magicName(target), cardDamage(pawn, target, null));
  const summons = MAGIC[card].effect.type === "summon";
  return summons ? say.summon : say.nearer(aimOf(view, pawnOf(view, pawn)));
}

/** Why a `normal` bot would make this move, from what the player can see. */
export function reasonFor(move: Move, view: View): string {
  const say = REASONS.value;
  const { phase } = view;
  if (phase.type === "fight") return fightReason(view, phase.fight, move);
  switch (move.type) {
    case "choose":
      return move.role === "pettigrew" || move.role === "harry" ? say.needed : say.friend;
    case "roll": {
      const pawn = pawnOf(view, turnOf(view));
      return phase.type === "final"
        ? say.lastDie
        : say.next(wizardName(pawn.sheet), aimOf(view, pawn));
    }
    case "walk":
      return walkReason(view, move);
    case "cast":
      return castReason(view, move);
    case "strike":
      return say.strike(percent(STRIKE_ODDS));
    case "fetch":
      return say.weapon;
    case "give":
      return move.gift === STONE ? say.stone : say.arm(wizardName(move.to));
    case "hide": {
      const seeker = pawnOf(view, view.aside.includes(STONE) ? "harry" : "voldemort");
      return say.hide(wizardName(seeker.sheet), distance(standing(seeker), move.square));
    }
    case "floo":
    case "draw":
    case "post":
      return say[move.type];
    default:
      return say.done;
  }
}
