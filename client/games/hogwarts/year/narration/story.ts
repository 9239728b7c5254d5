import { translated } from "#client/ui/language.ts";
import { count, listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { at } from "#shared/engine/list.ts";
import { BOOKS } from "#shared/games/hogwarts/year/content/books.ts";
import { ACTIONS, EVENTS } from "#shared/games/hogwarts/year/content/fortunes.ts";
import { mission } from "#shared/games/hogwarts/year/content/missions.ts";
import type { Conveyance, Event } from "#shared/games/hogwarts/year/events.ts";
import { isObject } from "#shared/games/hogwarts/year/fight/spoils.ts";
import { squareName } from "../../core/map/square-words.ts";
import { cardCount, objectName, wizardName } from "../../core/names.ts";
import { NOUNS, say, signed } from "../../core/nouns.ts";
import { tellMatch } from "../../quidditch/narration/story.ts";
import { isMatchEvent } from "../../quidditch/staging.ts";
import { type Cast, cardName, fighterName, foeName, sideNames, teamName } from "./names.ts";

const VERBS = translated<Record<Conveyance, string>>(
  {
    floo: "takes Floo powder",
    portkey: "takes a Portkey",
    buckbeak: "rides Buckbeak",
    passage: "slips through a passage",
    spell: "unlocks a door",
    event: "follows everyone",
    return: "comes back",
    defeat: "recovers",
  },
  {
    floo: "voyage par cheminée",
    portkey: "prend un Portoloin",
    buckbeak: "s'envole avec Buck",
    passage: "prend le passage",
    spell: "ouvre une porte",
    event: "suit tout le monde",
    return: "revient",
    defeat: "reprend des forces",
  },
);

type Line = (name: string, what: string) => string;
const line = (words: Line): Line => words;

const story = translated(
  {
    chose: line((name, pupil) => `${name} plays ${pupil}.`),
    posted: line((name, tower) => `${name} stands guard: ${tower}.`),
    assigned: line((_name, title) => `Secret mission: ${title}.`),
    round: (round: number) => `Round ${round}.`,
    lastRound: (name: string) => `Last round! The goal is reached by ${name}.`,
    headStart: (name: string, points: number) => `A head start for ${name}: ${points} points.`,
    picked: line((name, foe) => `${name} picks the Death Eater: ${foe}.`),
    threatened: (name: string) => `${name} may answer the attack.`,
    rolled: (name: string, [one, two]: number[]) => `${name} rolls ${one} and ${two}.`,
    went: (name: string, verb: string, place: string) => `${name} ${verb} (${place}).`,
    walks: (steps: number) => `walks ${count(steps, "square")}`,
    took: line((name, object) => `${name} picks up an object: ${object}.`),
    put: line((object, place) => `${object} is put back (${place}).`),
    used: line((name, what) => `${name} uses ${what}.`),
    aimed: (name: string, card: string, target: string) => `${name} casts ${card} on ${target}.`,
    drew: line((name, card) => `${name} draws ${card}.`),
    discarded: line((name, cards) => `${name} discards ${cards}.`),
    life: line((name, amount) => `${name}: ${amount} life.`),
    token: line((name, token) => `${name} gains a token: ${token}.`),
    scored: (name: string, amount: string, total: number) =>
      `${name}: ${amount} points, ${total} in all.`,
    exam: line((name, book) => `${name} passes an exam with ${book}.`),
    turned: line((name, card) => `${name} turns over a card: ${card}.`),
    offered: (name: string, to: string, give: string, get: string) =>
      `${name} offers ${to} a swap: ${give} for ${get}.`,
    accepted: (name: string) => `${name} accepts the swap.`,
    declined: (name: string) => `${name} declines the swap.`,
    waited: (name: string) => `${name} waits for the team.`,
    challenged: line((name, rival) => `Quidditch: ${name} against ${rival}!`),
    fight: line((name, foe) => `A fight: ${name} against ${foe}!`),
    tie: (dice: string) => `${dice}: a tie.`,
    clashed: line((name, dice) => `${dice}: ${name} loses the roll.`),
    attacked: (name: string, dice: string, damage: number) =>
      `${name} rolls ${dice}: ${count(damage, "hit")}.`,
    dodges: (dice: string) => `Dodge dice: ${dice}.`,
    hurt: (name: string, lost: number, life: number) =>
      `${name} loses ${lost} life, and has ${life} left.`,
    blocked: (name: string) => `${name} blocks the attack.`,
    struck: (foe: string, name: string, lost: number) => `${foe} takes ${lost} life from ${name}.`,
    fell: (name: string) => `${name} is beaten.`,
    fled: (name: string) => `${name} flees under the Cloak.`,
    victory: (names: string) => `Victory for ${names}!`,
    noVictory: "The fight is over.",
    stole: (name: string, from: string, loot: string) =>
      `${name} takes a prize from ${from}: ${loot}.`,
    gave: (name: string, to: string, object: string) =>
      `${name} leaves ${to} an object: ${object}.`,
    accomplished: line((name, title) => `Mission accomplished by ${name}: ${title}!`),
    ended: "The school year is over.",
  },
  {
    chose: (name, pupil) => `${name} incarne ${pupil}.`,
    posted: (name, tower) => fr`${name} monte la garde : ${tower}.`,
    assigned: (_name, title) => fr`Mission secrète : ${title}.`,
    round: (round) => `Manche ${round}.`,
    lastRound: (name) => fr`Dernière manche ! L'objectif est atteint par ${name}.`,
    headStart: (name, points) => fr`De l'avance pour ${name} : ${points} points.`,
    picked: (name, foe) => fr`${name} choisit le Mangemort : ${foe}.`,
    threatened: (name) => fr`${name} peut répondre à l'attaque.`,
    rolled: (name, [one, two]) => `${name} fait ${one} et ${two}.`,
    went: (name, verb, place) => `${name} ${verb} (${place}).`,
    walks: (steps) => `avance de ${count(steps, "case")}`,
    took: (name, object) => fr`${name} ramasse un objet : ${object}.`,
    put: (object, place) => fr`L'objet « ${object} » est replacé (${place}).`,
    used: (name, what) => fr`${name} utilise « ${what} ».`,
    aimed: (name, card, target) => fr`${name} lance « ${card} » sur ${target}.`,
    drew: (name, card) => fr`${name} pioche : ${card}.`,
    discarded: (name, cards) => fr`${name} défausse : ${cards}.`,
    life: (name, amount) => fr`${name} : ${amount} PV.`,
    token: (name, token) => fr`${name} gagne un jeton : ${token}.`,
    scored: (name, amount, total) => fr`${name} : ${amount} points, soit ${total} en tout.`,
    exam: (name, book) => fr`${name} réussit un examen avec « ${book} ».`,
    turned: (name, card) => fr`${name} retourne « ${card} ».`,
    offered: (name, to, give, get) => fr`${name} propose un troc à ${to} : ${give} contre ${get}.`,
    accepted: (name) => `${name} accepte le troc.`,
    declined: (name) => `${name} refuse le troc.`,
    waited: (name) => `${name} attend son équipe.`,
    challenged: (name, rival) => fr`Quidditch : ${name} contre ${rival} !`,
    fight: (name, foe) => fr`Combat : ${name} contre ${foe} !`,
    tie: (dice) => fr`${dice} : égalité.`,
    clashed: (name, dice) => fr`${dice} : ${name} perd le lancer.`,
    attacked: (name, dice, damage) => fr`${name} fait ${dice} : ${count(damage, "touche")}.`,
    dodges: (dice) => fr`Dés d'esquive : ${dice}.`,
    hurt: (name, lost, life) => fr`${name} perd ${lost} PV, et en garde ${life}.`,
    blocked: (name) => fr`${name} pare l'attaque.`,
    struck: (foe, name, lost) => `${foe} retire ${lost} PV à ${name}.`,
    fell: (name) => `${name} perd le combat.`,
    fled: (name) => fr`${name} s'enfuit sous la Cape.`,
    victory: (names) => fr`Victoire pour ${names} !`,
    noVictory: "Le combat est terminé.",
    stole: (name, from, loot) => fr`${name} prend un butin à ${from} : ${loot}.`,
    gave: (name, to, object) => fr`${name} laisse un objet à ${to} : ${object}.`,
    accomplished: (name, title) => fr`Mission réussie par ${name} : ${title} !`,
    ended: "L'année scolaire est terminée.",
  },
);

function lootName({ loot, card }: Extract<Event, { type: "stole" }>): string {
  if (card) return cardName(card);
  return isObject(loot) ? objectName(loot) : NOUNS.value[loot];
}

/** An event as a sentence. */
export function tell(event: Event, cast: Cast): string | null {
  if (isMatchEvent(event)) return tellMatch(event, sideNames(cast));
  const words = story.value;
  const nameOf = (seat: number | null): string => fighterName(cast, seat);
  const name =
    "team" in event ? teamName(cast, event.team) : "seat" in event ? nameOf(event.seat) : "";
  switch (event.type) {
    case "chose":
    case "picked":
      return words[event.type](name, wizardName(event.sheet));
    case "posted":
      return words.posted(wizardName(event.sheet), squareName(event.square));
    case "assigned":
      return event.mission === null ? null : words.assigned(name, say(mission(event.mission).name));
    case "round":
      return words.round(event.round);
    case "turn":
    case "asked":
      return null;
    case "rolled":
      return words.rolled(name, event.dice);
    case "walked":
      return words.went(
        name,
        words.walks(event.path.length),
        squareName(event.path.at(-1) ?? event.from),
      );
    case "moved":
      return words.went(name, VERBS.value[event.by], squareName(event.to));
    case "took":
    case "used":
      return words[event.type](name, objectName(event.object));
    case "put":
      return words.put(objectName(event.object), squareName(event.square));
    case "drew":
      return words.drew(
        name,
        "cards" in event ? listOf(event.cards.map(cardName)) : cardCount(event.backs),
      );
    case "discarded":
      return words.discarded(name, listOf(event.cards.map(cardName)));
    case "cast":
      return event.target === undefined
        ? words.used(name, cardName(event.card))
        : words.aimed(name, cardName(event.card), nameOf(event.target));
    case "life":
      return words.life(name, signed(event.amount));
    case "token":
      return words.token(name, NOUNS.value[event.token]);
    case "scored":
      if (event.for === "head-start") return words.headStart(name, event.amount);
      return words.scored(name, signed(event.amount), event.points);
    case "exam":
      return words.exam(name, say(BOOKS[event.book].name));
    case "action":
      return words.turned(name, say(ACTIONS[event.card].name));
    case "event":
      return words.turned(name, say(EVENTS[event.card].name));
    case "offered":
      return words.offered(name, nameOf(event.to), objectName(event.give), objectName(event.get));
    case "answered":
      return (event.accept ? words.accepted : words.declined)(name);
    case "challenged":
      return words.challenged(
        name,
        event.rival === null ? sideNames(cast)[1] : nameOf(event.rival),
      );
    case "fightStarted": {
      const seats = event.seats.map(nameOf);
      return "life" in event.foe
        ? words.fight(listOf(seats), foeName(event.foe))
        : words.fight(at(seats, 0), at(seats, 1));
    }
    case "clashed": {
      const dice = event.dice.join(" – ");
      return event.loser === null ? words.tie(dice) : words.clashed(nameOf(event.loser), dice);
    }
    case "attacked": {
      if ("card" in event) return words.used(name, cardName(event.card));
      const { dice, dodges, damage } = event;
      const roll = words.attacked(name, dice.join(", "), dodges?.length ?? damage);
      return dodges ? `${roll} ${words.dodges(dodges.join(", "))}` : roll;
    }
    case "hurt":
      return words.hurt(name, event.lost, event.life);
    case "struck":
      return words.struck(nameOf(null), name, event.lost);
    case "lastRound":
    case "threatened":
    case "blocked":
    case "waited":
    case "fell":
    case "fled":
      return words[event.type](name);
    case "fightEnded":
      return event.winners.length > 0
        ? words.victory(listOf(event.winners.map(nameOf)))
        : words.noVictory;
    case "stole":
      return words.stole(name, nameOf(event.from), lootName(event));
    case "gave":
      return words.gave(name, nameOf(event.to), objectName(event.object));
    case "accomplished":
      return words.accomplished(name, say(mission(event.mission).name));
    case "ended":
      return words.ended;
  }
}
