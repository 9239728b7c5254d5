import { inSentence } from "#client/ui/nouns.ts";
import { OBJECTS, type ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import { BOOKS } from "#shared/games/hogwarts/year/content/books.ts";
import type { Foe } from "#shared/games/hogwarts/year/content/foes.ts";
import { ACTIONS, EVENTS, type Token } from "#shared/games/hogwarts/year/content/fortunes.ts";
import { mission, type Requirement } from "#shared/games/hogwarts/year/content/missions.ts";
import { isMagic } from "#shared/games/hogwarts/year/hand.ts";
import { isKind } from "#shared/games/hogwarts/year/needs.ts";
import type { CardId, View } from "#shared/games/hogwarts/year/shapes.ts";
import { ownMissions } from "#shared/games/hogwarts/year/teams.ts";
import { type Face, magicFace } from "../../core/faces.ts";
import { SIGNS } from "../../core/icons.ts";
import { magicName, phrase, placeName } from "../../core/names.ts";
import { NOUNS, signed } from "../../core/nouns.ts";
import { objectFace } from "../object-face.ts";
import { spoken } from "../words/content.ts";
import { facesWords } from "../words/faces.ts";

const LUCK = facesWords.of("luck");
const words = facesWords.of("faces");

export function cardFace(card: CardId): Face {
  if (isMagic(card)) return magicFace(card);
  const { name, room, points } = BOOKS[card];
  const text = words.value.exam(placeName(room), points);
  return {
    id: card,
    deck: "book",
    picture: card,
    shape: SIGNS.points,
    name: spoken(name),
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
    picture: card,
    name: spoken(name),
    text: deck === "event" ? `${words.value.everyone} ${effect}` : effect,
    figure: "amount" in luck ? signed(luck.amount) : undefined,
  };
}

export function tokenFace(token: Token): Face {
  return {
    id: token,
    deck: "object",
    picture: token,
    name: NOUNS.value[token],
    text: words.value[token],
  };
}

/** What a Combat or Duel card does. */
export function foeNotes({ opening, strike, first, immune }: Foe): string[] {
  return [
    ...(opening > 0 ? [words.value.opening(opening)] : []),
    words.value.strike(strike, first),
    ...(immune ? [words.value.immune(inSentence(NOUNS.value[immune]))] : []),
  ];
}

export const requirementName = (requirement: Requirement): string =>
  isKind(requirement) ? words.value[requirement] : magicName(requirement);
