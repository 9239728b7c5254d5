import { translated } from "#client/ui/language.ts";
import { percent } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { useOf } from "#shared/games/hogwarts/core/cards.ts";
import { cardDamage, cardHealing } from "#shared/games/hogwarts/core/combat.ts";
import { OBJECTS } from "#shared/games/hogwarts/core/content/objects.ts";
import { meanDamage } from "#shared/games/hogwarts/core/tactics.ts";
import { playableCards } from "#shared/games/hogwarts/year/fight/attack.ts";
import { attackerOf, floorOf, threatOf } from "#shared/games/hogwarts/year/fight/fighters.ts";
import { type FightMove, opponentOf } from "#shared/games/hogwarts/year/fight/tactics.ts";
import { odds } from "#shared/games/hogwarts/year/odds.ts";
import type { Fight, View } from "#shared/games/hogwarts/year/shapes.ts";

const words = translated(
  {
    clash: "One die each gives you an even chance, and keeps your Cloak.",
    dice: (hits: number, left: number) =>
      `Your dice take about ${hits} life, of the ${left} that you must take.`,
    card: (damage: number, left: number) =>
      `It takes ${damage} life with no roll, of the ${left} that you must take.`,
    cure: (healed: number, life: number) => `You are down to ${life} life, and it gives ${healed}.`,
    shield: (life: number) => `You are down to ${life} life, and it cancels an attack.`,
    search: "It fetches a stronger card, and you still attack.",
    die: (dice: number) => `The fight is close, and it adds ${dice} die to each of your rolls.`,
    flee: (chance: string) => `Your chance of winning is only about ${chance}.`,
    helpless: "You have no defence card that you may play.",
    survives: "You should still be standing, so keep your card for a worse blow.",
    keeps: "Your defence cards will do more good later.",
  },
  {
    clash: "Un dé chacun vous laisse une chance sur deux, et vous gardez la Cape.",
    dice: (hits, left) => `Vos dés retirent environ ${hits} PV, sur les ${left} à retirer.`,
    card: (damage, left) => `Elle retire ${damage} PV sans lancer, sur les ${left} à retirer.`,
    cure: (healed, life) => fr`Vous n'avez que ${life} PV, et elle en donne ${healed}.`,
    shield: (life) => fr`Vous n'avez que ${life} PV, et elle annule une attaque.`,
    search: "Elle va chercher une carte plus forte, et vous attaquez quand même.",
    die: (dice) => `Le combat est serré, et cet objet ajoute ${dice} dé à chaque lancer.`,
    flee: (chance) => fr`Vous n'avez qu'environ ${chance} de chances de gagner.`,
    helpless: "Vous n'avez aucune carte de défense jouable.",
    survives: "Vous devriez rester debout : gardez votre carte pour un coup plus dur.",
    keeps: "Vos cartes de défense serviront mieux plus tard.",
  },
);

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
