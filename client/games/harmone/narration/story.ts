import type { Scene } from "#client/tabletop/game-client.ts";
import { language, translated } from "#client/ui/language.ts";
import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { at } from "#shared/engine/list.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import type { Event } from "#shared/games/harmone/events.ts";
import type { Harmone } from "#shared/games/harmone/shapes.ts";
import { ACTIONS } from "#shared/games/harmone/turns.ts";
import { nearSeat } from "../board/spots.ts";
import { cardLines } from "./card-text.ts";
import { rulesOf } from "./cards.ts";
import { fighterName, nameOf, squareName } from "./names.ts";

const storyWords = translated(
  {
    ready: (name: string) => `${name} has picked a deck.`,
    tossed: (name: string) => `${name} wins the toss.`,
    turn: (name: string, actions: number) => `${name}’s turn, with ${count(actions, "action")}.`,
    aCard: "a card",
    drew: (name: string, card: string) => `${name} draws ${card}.`,
    drewBonus: (name: string, card: string) => `${name} draws ${card} for the elimination.`,
    passed: (name: string) => `${name} does not react.`,
    gains: (name: string, amount: number) => `${name} gains ${count(amount, "action")}.`,
    loses: (name: string, amount: number) => `${name} loses ${count(amount, "action")}.`,
    parried: (name: string, amount: number) => `${name} parries ${amount} damage.`,
    placed: (name: string, card: string) => `${name} places ${card}.`,
    played: (name: string, card: string, text: string) => `${name} plays ${card}: ${text}`,
    discarded: (name: string, card: string) => `${name} discards ${card}.`,
    recovered: (name: string, card: string) => `${name} takes back ${card}.`,
    moved: (fighter: string, where: string) => `${fighter} moves to the ${where}.`,
    pushed: (fighter: string, where: string) => `${fighter} is pushed back to the ${where}.`,
    attacked: (fighter: string, foe: string) => `${fighter} attacks ${foe}.`,
    triggered: (fighter: string, text: string) => `Effect of ${fighter}: ${text}`,
    damaged: (fighter: string, amount: number) => `${fighter} takes ${amount} damage.`,
    healed: (fighter: string, amount: number) => `${fighter} heals ${amount} damage.`,
    changed: (fighter: string, amount: number, stat: string) =>
      `${fighter} ${amount < 0 ? "loses" : "gains"} ${Math.abs(amount)} ${stat}.`,
    stats: { attack: "ATK", hp: "HP", roused: "ATK for this turn" },
    foiled: (fighter: string) => `The attack of ${fighter} comes to nothing.`,
    stunned: (fighter: string) => `${fighter} is stunned.`,
    recalled: (fighter: string) => `${fighter} returns to hand.`,
    eliminated: (fighter: string) => `${fighter} is eliminated.`,
    scored: (fighter: string) => `${fighter} becomes a Victory card!`,
  },
  {
    ready: (name) => fr`${name} a choisi son deck.`,
    tossed: (name) => fr`${name} gagne le pile ou face.`,
    turn: (name, actions) => fr`À ${name}, avec ${count(actions, "action")}.`,
    aCard: "une carte",
    drew: (name, card) => fr`${name} pioche ${card}.`,
    drewBonus: (name, card) => fr`${name} pioche ${card} pour l'élimination.`,
    passed: (name) => fr`${name} ne réagit pas.`,
    gains: (name, amount) => fr`${name} gagne ${count(amount, "action")}.`,
    loses: (name, amount) => fr`${name} perd ${count(amount, "action")}.`,
    parried: (name, amount) => fr`${name} pare ${count(amount, "dégât")}.`,
    placed: (name, card) => fr`${name} pose ${card}.`,
    played: (name, card, text) => fr`${name} joue ${card} : ${text}`,
    discarded: (name, card) => fr`${name} défausse ${card}.`,
    recovered: (name, card) => fr`${name} reprend ${card}.`,
    moved: (fighter, where) => fr`${fighter} avance sur la ${where}.`,
    pushed: (fighter, where) => fr`${fighter} recule sur la ${where}.`,
    attacked: (fighter, foe) => fr`${fighter} attaque ${foe}.`,
    triggered: (fighter, text) => fr`Effet de ${fighter} : ${text}`,
    damaged: (fighter, amount) => fr`${fighter} subit ${count(amount, "dégât")}.`,
    healed: (fighter, amount) => fr`${fighter} guérit de ${count(amount, "dégât")}.`,
    changed: (fighter, amount, stat) =>
      fr`${fighter} ${amount < 0 ? "perd" : "gagne"} ${Math.abs(amount)} ${stat}.`,
    stats: { attack: "ATT", hp: "PV", roused: "ATT pour ce tour" },
    foiled: (fighter) => fr`L'attaque de ${fighter} échoue.`,
    stunned: (fighter) => fr`${fighter} subit un étourdissement.`,
    recalled: (fighter) => fr`${fighter} retourne en main.`,
    eliminated: (fighter) => fr`${fighter} tombe et part à la défausse.`,
    scored: (fighter) => fr`${fighter} devient une carte Victoire !`,
  },
);

export function tell(event: Event, { view, names }: Scene<Harmone>): string {
  const words = storyWords.value;
  const catalogue = catalogueOf(view.options);
  const name = at(names, event.seat);
  const card =
    "card" in event && event.card !== undefined ? nameOf(catalogue, event.card) : words.aCard;
  const fighter = fighterName(card, name);
  switch (event.type) {
    case "ready":
    case "tossed":
    case "passed":
      return words[event.type](name);
    case "turn":
      return words.turn(name, event.actions ?? ACTIONS);
    case "drew":
      return (event.bonus ? words.drewBonus : words.drew)(name, card);
    case "actions":
      return event.amount > 0 ? words.gains(name, event.amount) : words.loses(name, -event.amount);
    case "parried":
      return words.parried(name, event.amount);
    case "placed":
    case "discarded":
    case "recovered":
      return words[event.type](name, card);
    case "played":
      return words.played(name, card, rulesOf(catalogue.profile(event.card).card));
    case "moved":
    case "pushed":
      return words[event.type](fighter, squareName(nearSeat(view), event.to));
    case "attacked":
      return words.attacked(fighter, nameOf(catalogue, event.foe));
    case "triggered": {
      const lines = cardLines(catalogue.fighter(event.card), language.value);
      return words.triggered(
        fighter,
        lines.find(({ trigger }) => trigger === event.moment)?.text ?? "",
      );
    }
    case "damaged":
    case "healed":
      return words[event.type](fighter, event.amount);
    case "changed":
      return words.changed(fighter, event.amount, words.stats[event.stat]);
    default:
      return words[event.type](fighter);
  }
}
