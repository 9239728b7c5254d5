import { percent } from "#client/ui/phrasing.ts";
import { useOf } from "#shared/games/hogwarts/core/cards.ts";
import { cardDamage, cardHealing } from "#shared/games/hogwarts/core/combat.ts";
import { OBJECTS } from "#shared/games/hogwarts/core/content/objects.ts";
import { meanDamage } from "#shared/games/hogwarts/core/tactics.ts";
import { playableCards } from "#shared/games/hogwarts/year/fight/attack.ts";
import { attackerOf, floorOf, threatOf } from "#shared/games/hogwarts/year/fight/fighters.ts";
import { type FightMove, opponentOf } from "#shared/games/hogwarts/year/fight/tactics.ts";
import { odds } from "#shared/games/hogwarts/year/odds.ts";
import type { Fight, View } from "#shared/games/hogwarts/year/shapes.ts";
import { hintsWords } from "../words/hints.ts";

const words = hintsWords.of("fightReasons");

export function fightReason(view: View, fight: Fight, move: FightMove): string {
  const text = words.value;
  const { seat, wizard, stance } = attackerOf(view, fight);
  if (move.type === "use") {
    const { power } = OBJECTS[move.object];
    if (power?.type === "life") return text.cure(power.life, wizard.life);
    if (power?.type === "dice") return text.die(power.dice);
    return text.flee(percent(odds(view, seat ?? view.turn, { kind: "current" })));
  }
  if (fight.foe.kind === "clash") return text.clash;
  if (move.type === "endure") {
    if (playableCards(view, fight).length === 0) return text.helpless;
    const left = wizard.life - (threatOf(view, fight)?.damage ?? 0);
    return left > floorOf(fight.foe) ? text.survives : text.keeps;
  }
  const { sheet, resistance, life } = opponentOf(view, fight);
  const left = Math.max(1, life);
  if (move.type === "attack")
    return text.dice(Math.round(meanDamage(wizard, stance, resistance)), left);
  const use = useOf(move.card);
  if (use === "attack") return text.card(cardDamage(wizard.sheet, move.card, sheet), left);
  if (use === "search") return text.search;
  const healed = cardHealing(wizard.sheet, move.card);
  return healed > 0 ? text.cure(healed, wizard.life) : text.shield(wizard.life);
}
