import { best } from "#shared/engine/list.ts";
import { searchable, useOf } from "../../core/cards.ts";
import { cardDamage } from "../../core/combat.ts";
import { MAGIC, type MagicId } from "../../core/content/magic.ts";
import { OBJECTS, type ObjectId } from "../../core/content/objects.ts";
import { SHEETS } from "../../core/sheets.ts";
import { meanDamage, type Opponent, sensibleAnswer, sensibleCard } from "../../core/tactics.ts";
import { powerFault } from "../powers.ts";
import type { Fight, Known, MoveOf } from "../shapes.ts";
import { pupilAt } from "../teams.ts";
import { playableCards } from "./attack.ts";
import { attackerOf, fighterAt, floorOf, foeCard, rulesOf, threatOf } from "./fighters.ts";

export type FightMove = MoveOf<"attack" | "endure" | "cast" | "use">;

/** What a fighter is willing to spend on this fight. */
export interface Purse {
  card(card: MagicId): boolean;
  object(object: ObjectId): boolean;
}

export const EVERYTHING: Purse = { card: () => true, object: () => true };

export function opponentOf(known: Known, fight: Fight): Opponent {
  const card = foeCard(fight.foe);
  if (card && "life" in fight.foe) {
    const threat = card.first ? card.strike * 2 : card.strike;
    return { sheet: null, resistance: card.resistance, life: fight.foe.life, threat };
  }
  const { wizard, stance } = fighterAt(known, fight, 1 - fight.go);
  const own = SHEETS[attackerOf(known, fight).wizard.sheet].resistance;
  return {
    sheet: wizard.sheet,
    resistance: SHEETS[wizard.sheet].resistance,
    life: wizard.life - floorOf(fight.foe),
    threat: Math.ceil(meanDamage(wizard, stance, own)) + 1,
  };
}

/** How the game runs a Death Eater, how bots fight, and what the odds assume. It never flees. */
export function sensibleMove(known: Known, fight: Fight, purse = EVERYTHING): FightMove {
  if (fight.foe.kind === "clash") return { type: "attack" };
  const { seat, wizard, stance } = attackerOf(known, fight);
  const floor = floorOf(fight.foe);
  const playable = playableCards(known, fight).filter(purse.card);
  const threat = threatOf(known, fight);
  if (threat) {
    const card = sensibleAnswer(wizard, playable, threat, floor);
    return card ? { type: "cast", card } : { type: "endure" };
  }

  const opponent = opponentOf(known, fight);
  const { diceOrCard } = rulesOf(known, fight);
  const margin = wizard.life - floor;
  const rolls =
    opponent.life / fight.corners.length / meanDamage(wizard, stance, opponent.resistance);

  const card = sensibleCard(wizard, stance, playable, opponent, floor, diceOrCard);
  if (card && useOf(card) !== "attack") return { type: "cast", card };

  const object = (seat === null ? [] : pupilAt(known, seat).objects).find((held) => {
    const power = OBJECTS[held].power?.type;
    const helps =
      power === "life"
        ? margin <= opponent.threat && stance.shields === 0
        : power === "dice" && margin <= (rolls + 1) * opponent.threat;
    return helps && purse.object(held) && powerFault(known, held) === null;
  });
  if (object) return { type: "use", object };
  if (card) return { type: "cast", card };

  const search = playable.find(
    (each) => useOf(each) === "search" && foeCard(fight.foe)?.immune !== MAGIC[each].deck,
  );
  const costly = diceOrCard || stance.played.length > 0 || fight.foe.kind === "pupil";
  if (!search || costly) return { type: "attack" };
  const wanted = best(searchable(search), (each) => cardDamage(wizard.sheet, each, null));
  return { type: "cast", card: search, wanted };
}
