import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { OBJECTS, type ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import { BOOKS } from "#shared/games/hogwarts/year/content/books.ts";
import type { Foe } from "#shared/games/hogwarts/year/content/foes.ts";
import {
  ACTIONS,
  EVENTS,
  type Luck,
  type Token,
} from "#shared/games/hogwarts/year/content/fortunes.ts";
import { mission, type Requirement } from "#shared/games/hogwarts/year/content/missions.ts";
import { isMagic } from "#shared/games/hogwarts/year/hand.ts";
import { isKind } from "#shared/games/hogwarts/year/needs.ts";
import type { CardId, View } from "#shared/games/hogwarts/year/shapes.ts";
import { ownMissions } from "#shared/games/hogwarts/year/teams.ts";
import { type Face, magicFace } from "../../core/faces.ts";
import { SIGNS } from "../../core/icons.ts";
import { cardCount, magicName, type Phrases, phrase, placeName } from "../../core/names.ts";
import { NOUNS, say, signed } from "../../core/nouns.ts";
import { objectFace } from "../object-face.ts";
import { FORTUNE_ART } from "./fortune-art.ts";

const LUCK = translated<Phrases<Luck>>(
  {
    points: ({ amount }) => `${amount < 0 ? "Lose" : "Gain"} ${Math.abs(amount)} points.`,
    life: ({ amount }) => `${amount < 0 ? "Lose" : "Gain"} ${Math.abs(amount)} life.`,
    token: ({ token }) => `Gain a token: ${NOUNS.en[token]}.`,
    draw: ({ deck }) => `Draw ${cardCount([deck])}.`,
    gather: ({ place }) => `Go here: ${placeName(place)}.`,
  },
  {
    points: ({ amount }) => `${amount < 0 ? "Perdez" : "Gagnez"} ${Math.abs(amount)} points.`,
    life: ({ amount }) => `${amount < 0 ? "Perdez" : "Gagnez"} ${Math.abs(amount)}\u00a0PV.`,
    token: ({ token }) => fr`Gagnez un jeton : ${NOUNS.fr[token]}.`,
    draw: ({ deck }) => `Piochez ${cardCount([deck])}.`,
    gather: ({ place }) => fr`Rendez-vous ici : ${placeName(place)}.`,
  },
);

const words = translated(
  {
    exam: (room: string, points: number) =>
      `Stop in ${room} to pass an exam worth ${points} points.`,
    everyone: "For everyone!",
    needed: (missions: string) => `For your mission ${missions}.`,
    floo: "On a tower: visit a faraway place, then come back.",
    portkey: "On the Quidditch pitch: visit the graveyard, then come back.",
    opening: (life: number) => `Takes ${life} life at once.`,
    strike: (life: number, first: boolean) =>
      `Takes ${life} life ${first ? "before" : "after"} each attack.`,
    immune: (deck: string) => `Immune to attack ${deck}s.`,
    "attack-spell": "An attack spell",
    "attack-potion": "An attack potion",
    "defence-spell": "A defence spell",
    "defence-potion": "A defence potion",
  },
  {
    exam: (room, points) => fr`Un examen à ${points} points vous attend : ${room}.`,
    everyone: "Pour tous !",
    needed: (missions) => `Pour votre mission ${missions}.`,
    floo: "Sur une tour : visitez un lieu lointain, puis revenez.",
    portkey: "Sur le terrain de Quidditch : visitez le cimetière, puis revenez.",
    opening: (life) => fr`Retire ${life}\u00a0PV d'entrée.`,
    strike: (life, first) => `Retire ${life}\u00a0PV ${first ? "avant" : "après"} chaque attaque.`,
    immune: (deck) => fr`Insensible aux ${deck}s d'attaque.`,
    "attack-spell": "Un sortilège d'attaque",
    "attack-potion": "Une potion d'attaque",
    "defence-spell": "Un sortilège de défense",
    "defence-potion": "Une potion de défense",
  },
);

export function cardFace(card: CardId): Face {
  if (isMagic(card)) return magicFace(card);
  const { name, room, points } = BOOKS[card];
  const text = words.value.exam(placeName(room), points);
  return {
    id: card,
    deck: "book",
    shape: SIGNS.book,
    name: say(name),
    short: placeName(room),
    text,
    figure: String(points),
  };
}

/** An object's card, which also says if one of the viewer's missions needs it. */
export function ownObjectFace(view: View, object: ObjectId): Face {
  const face = objectFace(object);
  const numbers = ownMissions(view).filter((number) => mission(number).objects.includes(object));
  if (numbers.length === 0) return face;
  const needed = words.value.needed(numbers.join(", "));
  return { ...face, figure: "★", text: OBJECTS[object].power ? `${needed} ${face.text}` : needed };
}

const FORTUNES = { ...ACTIONS, ...EVENTS };

export function fortuneFace(card: keyof typeof FORTUNES): Face {
  const { name, luck } = FORTUNES[card];
  const deck = card in ACTIONS ? "action" : "event";
  const effect = phrase(LUCK.value, luck);
  return {
    deck,
    shape: FORTUNE_ART[card],
    name: say(name),
    text: deck === "event" ? `${words.value.everyone} ${effect}` : effect,
    figure: "amount" in luck ? signed(luck.amount) : undefined,
  };
}

export function tokenFace(token: Token): Face {
  return {
    id: token,
    deck: "object",
    shape: SIGNS[token],
    name: NOUNS.value[token],
    text: words.value[token],
  };
}

/** What a Combat or Duel card does. */
export function foeNotes({ opening, strike, first, immune }: Foe): string[] {
  return [
    ...(opening > 0 ? [words.value.opening(opening)] : []),
    words.value.strike(strike, first),
    ...(immune ? [words.value.immune(NOUNS.value[immune].toLowerCase())] : []),
  ];
}

export const requirementName = (requirement: Requirement): string =>
  isKind(requirement) ? words.value[requirement] : magicName(requirement);
