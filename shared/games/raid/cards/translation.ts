import {
  type Ability,
  type Action,
  type Attack,
  type Card,
  LONGEST_TEXT,
} from "../effects/card.ts";
import type { CardLanguage } from "./languages.ts";
import { clipped } from "./printed.ts";
import { type CardReading, readCard } from "./tcgdex.ts";

/** A French attack with no text may be one whose text the database lacks. */
export function needsEnglish(own: CardReading, language: CardLanguage): boolean {
  if (language === "en" || "problem" in own) return false;
  if ("unplayable" in own) return own.unplayable !== "not_pokemon";
  const { attacks, abilities } = own.card;
  return language !== "fr" || [...attacks, ...abilities].some(({ text }) => !text);
}

function sentencesOf(text: string): string[] {
  return text.replace(/ ?\([^()]*\)/g, "").split(/(?<=[.!]) (?=\p{Lu})/u);
}

/** The card's own words for what is ignored, where its sentences match the English one for one. */
function ignoredIn(text: string, english: Action): string | null {
  const [own, theirs] = [sentencesOf(text), sentencesOf(english.text ?? "")];
  const places = sentencesOf(english.ignored ?? "").map((sentence) => theirs.indexOf(sentence));
  if (own.length !== theirs.length || places.includes(-1)) return null;
  return clipped(places.map((place) => own[place]).join(" "), LONGEST_TEXT);
}

/** The English action, in the card's own words. One that has no text of its own shows the English. */
function reworded<Kind extends Action>(english: Kind, { name, text }: Action): Kind {
  if (!text) return { ...english, name };
  // A text that the English card lacks has not been read.
  if (!english.text) return { ...english, name, text, handling: "manual" };
  const ignored = english.ignored && ignoredIn(text, english);
  return { ...english, name, text, ...(ignored && { ignored }) };
}

/** The database may drop an attack or swap two, so the printed number must agree. */
function twinAttack(own: Attack[], english: Attack[], index: number): Attack | undefined {
  const damage = own[index]?.damage;
  const inPlace = own.length === english.length ? english[index] : undefined;
  if (inPlace?.damage === damage) return inPlace;
  const alike = english.filter((attack) => attack.damage === damage);
  if (alike.length === 1) return alike[0];
  return damage === 0 ? inPlace : undefined;
}

/** The grammar knows French and English: what it makes of another language is a guess. */
function withTextsUnread(card: Card): Card {
  const anew = ({ name, text, once }: Action): Ability => ({
    name,
    handling: "manual",
    effects: [],
    ...(text && { text }),
    ...(once && { once }),
  });
  const attacks = card.attacks.map((attack): Attack => {
    const { text, damage, sign } = attack;
    return text ? { ...anew(attack), damage, ...(sign && { sign }) } : attack;
  });
  return { ...card, attacks, abilities: card.abilities.map(anew) };
}

function merged(own: Card, english: Card, keepsTexts: boolean): Card {
  const merge = <Kind extends Action>(action: Kind, twin: Kind | undefined): Kind =>
    !twin || (keepsTexts && action.text) ? action : reworded(twin, action);
  const attacks = own.attacks.map((attack, index) =>
    merge(attack, twinAttack(own.attacks, english.attacks, index)),
  );
  const twins = own.abilities.length === english.abilities.length ? english.abilities : [];
  const abilities = own.abilities.map((ability, index) => merge(ability, twins[index]));
  return { ...own, attacks, abilities: abilities.length > 0 ? abilities : english.abilities };
}

/** A card with its own words, and the effects of the English card of the same id, if there is one. */
export function withEnglish(
  own: CardReading,
  source: unknown,
  language: CardLanguage,
): CardReading {
  if ("problem" in own) return own;
  const english = readCard(source);
  if ("unplayable" in own)
    return "card" in english ? { card: { ...english.card, name: own.name } } : own;
  const isFrench = language === "fr";
  const card = isFrench ? own.card : withTextsUnread(own.card);
  return { card: "card" in english ? merged(card, english.card, isFrench) : card };
}
