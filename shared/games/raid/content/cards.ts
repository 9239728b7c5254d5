import * as v from "valibot";
import { type Card, card } from "../effects/card.ts";
import { attack, creature } from "./card-writing.ts";
import { PRACTICE } from "./practice.ts";

/** The three cards that the rulebook names. Only Guard Press has a text that applies in a raid. */
const RULEBOOK = {
  thievul: creature("Roublenard / Thievul", { hp: 100, type: "darkness", weak: "grass" }, [
    attack("Larcin / Thief", 20, [], { handling: "ignored" }),
    attack("Croc Obscur / Darkness Fang", 90),
  ]),
  drednaw: creature("Torgamord / Drednaw", { hp: 130, type: "water", weak: "lightning" }, [
    attack("Étau Mordant / Vise Bite", 60, [], { sign: "+", handling: "ignored" }),
    attack("Croque Fort / Jaw Lock", 130, [], { handling: "ignored" }),
  ]),
  stonjourner: creature("Dolman V / Stonjourner V", { hp: 220, type: "fighting", weak: "grass" }, [
    attack("Pression de Garde / Guard Press", 40, [{ kind: "guard", amount: 20 }]),
    attack("Ultimawashi / Mega Kick", 150),
  ]),
} satisfies Record<string, Card>;

export const CARDS = { ...RULEBOOK, ...PRACTICE };
export type CardId = keyof typeof CARDS;
export const CARD_IDS = Object.keys(CARDS) as CardId[];

export function isPractice(id: CardId): boolean {
  return id in PRACTICE;
}

/** A card of the game by its id, or any other card whole: a table keeps the cards that it uses. */
export const cardRef = v.union([v.picklist(CARD_IDS), card]);
export type CardRef = CardId | Card;

export function printed(ref: CardRef): Card {
  return typeof ref === "string" ? CARDS[ref] : ref;
}
