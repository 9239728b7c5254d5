import type { Scene } from "#client/tabletop/game-client.ts";
import { language, translated } from "#client/ui/language.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { printed } from "#shared/games/raid/content/cards.ts";
import type { Event } from "#shared/games/raid/events.ts";
import type { Raid, Spot, View } from "#shared/games/raid/shapes.ts";
import { markText } from "./effects.ts";
import { bossAttackName, bossName, cardIn, named, sideName, spotName, terms } from "./names.ts";
import { ployName, ployText } from "./ploys.ts";

const words = translated(
  {
    unknown: (pair: number) => `Pair ${pair}’s Pokémon`,
    picked: (pair: number, cards: string) => `Pair ${pair} picks ${cards}.`,
    warned: (total: number) => `The team totals only ${total}: it will be hard to win.`,
    began: (boss: string, level: number) => `${boss} appears, at level ${level}!`,
    round: (round: number) => `Round ${round}: the players’ turn.`,
    announced: (boss: string, ploy: string, text: string) => `${boss}’s ploy: ${ploy}. ${text}`,
    unleashed: (boss: string, ploy: string) => `${boss}: ${ploy}!`,
    staggered: (boss: string) => `${boss} staggers: its wind-up is broken!`,
    switched: (who: string) => `${who} steps into the Active Spot.`,
    uses: (who: string, what: string) => `${who} uses ${what}.`,
    attacks: (pair: number) => `Pair ${pair} attacks.`,
    passed: (pair: number) => `Pair ${pair} cannot attack.`,
    flipped: (sides: string) => `Coin flip: ${sides}.`,
    failed: "The attack does nothing.",
    bossDamaged: (boss: string, amount: number, left: number) =>
      `${boss} takes ${amount} damage, and has ${left} HP left.`,
    damaged: (who: string, amount: number) => `${who} takes ${amount} damage.`,
    healed: (who: string, amount: number) => `${who} is healed by ${amount}.`,
    marked: (who: string, mark: string) => `${who}: ${mark}.`,
    withstood: {
      dodge: (who: string) => `${who} dodges.`,
      sturdy: (who: string) => `${who} holds on.`,
      protection: (who: string) => `${who} takes no damage.`,
    },
    knockedOut: (who: string, count: number) => `${who} is knocked out. That makes ${count} of 4.`,
    cheered: (who: string, cry: string, text: string) => `${who} cheers: “${cry}” ${text}`,
    doubled: (pair: number) => `Pair ${pair} will do double damage.`,
    revived: (who: string) => `${who} is back, unhurt.`,
    bossTurn: (boss: string) => `It is ${boss}’s turn.`,
    bossAttacked: (boss: string, attack: string, pair: number, damage: number) =>
      `${boss} uses ${attack} (${damage}) on pair ${pair}.`,
    replaced: (pair: number) =>
      `A card aims at pair ${pair}, which is knocked out: it is replaced.`,
    reshuffled: { boss: "The Boss’s deck is reshuffled.", cheer: "The cheers are reshuffled." },
    corrected: "The host corrects a figure.",
  },
  {
    unknown: (pair) => `Un Pokémon du duo ${pair}`,
    picked: (pair, cards) => `Le duo ${pair} choisit ${cards}.`,
    warned: (total) => fr`L'équipe ne totalise que ${total} : la victoire sera difficile.`,
    began: (boss, level) => fr`${boss} apparaît, au niveau ${level} !`,
    round: (round) => fr`Tour ${round} : aux joueurs.`,
    announced: (boss, ploy, text) => fr`Ruse de ${boss} : ${ploy}. ${text}`,
    unleashed: (boss, ploy) => fr`${boss} : ${ploy} !`,
    staggered: (boss) => fr`${boss} chancelle : son élan est brisé !`,
    switched: (who) => `${who} passe sur le Poste Actif.`,
    uses: (who, what) => `${who} utilise ${what}.`,
    attacks: (pair) => `Le duo ${pair} attaque.`,
    passed: (pair) => `Le duo ${pair} ne peut pas attaquer.`,
    flipped: (sides) => fr`Pile ou face : ${sides}.`,
    failed: "L'attaque ne fait rien.",
    bossDamaged: (boss, amount, left) =>
      fr`${boss} subit ${amount} dégâts : il lui reste ${left} PV.`,
    damaged: (who, amount) => `${who} subit ${amount} dégâts.`,
    healed: (who, amount) => `${who} est soigné de ${amount}.`,
    marked: (who, mark) => fr`${who} : ${mark}.`,
    withstood: {
      dodge: (who) => `${who} esquive.`,
      sturdy: (who) => `${who} tient bon.`,
      protection: (who) => `${who} ne subit aucun dégât.`,
    },
    knockedOut: (who, count) => `${who} est mis K.O. Cela fait ${count} sur 4.`,
    cheered: (who, cry, text) => fr`${who} encourage : « ${cry} » ${text}`,
    doubled: (pair) => `Le duo ${pair} infligera le double de dégâts.`,
    revived: (who) => `${who} revient, indemne.`,
    bossTurn: (boss) => fr`C'est à ${boss} de jouer.`,
    bossAttacked: (boss, attack, pair, damage) =>
      `${boss} utilise ${attack} (${damage}) sur le duo ${pair}.`,
    replaced: (pair) => fr`Une carte vise le duo ${pair}, qui est K.O. : elle est remplacée.`,
    reshuffled: {
      boss: "Le deck du Boss est remélangé.",
      cheer: "Les Encouragements sont remélangés.",
    },
    corrected: "L'hôte corrige un chiffre.",
  },
);

/** The name of the attack or the ability that an event tells of, if its card is known. */
export function actionName(view: View, event: Event): string | null {
  if (event.type !== "attacked" && event.type !== "usedAbility") return null;
  const ref = cardIn(view, event);
  if (ref === null) return null;
  const { attacks, abilities } = printed(ref);
  const action = event.type === "attacked" ? attacks[event.attack ?? 0] : abilities[event.ability];
  return action ? named(action.name) : null;
}

export function tell(event: Event, { view }: Pick<Scene<Raid>, "view">): string {
  const say = words.value;
  const boss = bossName(view.options);
  const who = (spot: Spot): string =>
    cardIn(view, spot) === null ? say.unknown(spot.pair + 1) : spotName(view, spot);
  switch (event.type) {
    case "picked":
      return say.picked(event.pair + 1, listOf(event.names.map(named)));
    case "warned":
      return say.warned(event.total);
    case "began":
      return say.began(boss, event.level);
    case "round":
      return say.round(event.round);
    case "announced": {
      const { now } = event.intent;
      return say.announced(boss, ployName(now.kind), ployText(now, view.options, view.level));
    }
    case "unleashed":
      return say.unleashed(boss, ployName(event.ploy));
    case "staggered":
      return say.staggered(boss);
    case "switched":
    case "revived":
      return say[event.type](who(event));
    case "attacked":
    case "usedAbility": {
      const action = actionName(view, event);
      return action === null ? say.attacks(event.pair + 1) : say.uses(who(event), action);
    }
    case "passed":
    case "doubled":
    case "replaced":
      return say[event.type](event.pair + 1);
    case "flipped":
      return say.flipped(event.sides.map(sideName).join(", ").toLowerCase());
    case "failed":
    case "corrected":
      return say[event.type];
    case "bossDamaged":
      return say.bossDamaged(boss, event.amount, event.left);
    case "damaged":
    case "healed":
      return say[event.type](who(event), event.amount);
    case "marked": {
      const bearer = event.mark.kind === "weaken" ? boss : who(event);
      return say.marked(bearer, markText(event.mark, language.value));
    }
    case "withstood":
      return say.withstood[event.by](who(event));
    case "knockedOut":
      return say.knockedOut(who(event), event.count);
    case "cheered": {
      const { name, text } = terms.value.cheers[event.cheer];
      return say.cheered(who(event), name, text);
    }
    case "bossTurn":
      return say.bossTurn(boss);
    case "bossAttacked": {
      const attack = bossAttackName(view.options, event.attack);
      return say.bossAttacked(boss, attack, event.pair + 1, event.damage);
    }
    case "reshuffled":
      return say.reshuffled[event.deck];
  }
}
