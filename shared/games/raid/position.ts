import * as v from "valibot";
import { wholeNumber } from "#shared/engine/schemas.ts";
import { MOST_BOSS_CARDS, MOST_BOSS_HP } from "./content/bosses.ts";
import { cardRef, printed } from "./content/cards.ts";
import { BOSS_DECK, CHEERS, PAIRS } from "./content/decks.ts";
import { PLOYS, ploy } from "./content/ploys.ts";
import { KNOCK_OUT_LIMIT, markersInPlay } from "./damage.ts";
import { MOST_ABILITIES, MOST_HP, once } from "./effects/card.ts";
import { amount, MOST_COINS } from "./effects/effect.ts";
import { mark } from "./effects/marks.ts";
import { pair, slot } from "./move.ts";
import { BOSS_LEVELS, MODES } from "./options.ts";
import type { Pokemon, Position } from "./shapes.ts";

function listOf<T>(item: v.GenericSchema<T>, most: number): v.GenericSchema<T[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

/** Corrections can heal the Boss, so a pair may come to have done more than any Boss's HP. */
const MOST_DEALT = 1_000_000_000;

const marks = listOf(mark, 200);
const cheers = listOf(v.picklist(CHEERS), CHEERS.length);

const pokemon = v.strictObject({
  card: v.nullable(cardRef),
  damage: wholeNumber(0, MOST_HP),
  status: v.picklist(["fit", "down", "cheered"]),
});

const team = v.strictObject({
  pokemon: v.pipe(v.array(pokemon), v.length(2)),
  active: slot,
  marks,
  spent: listOf(once, 2),
});

const intent = v.pipe(
  v.strictObject({ now: ploy, next: ploy, toBreak: v.nullable(amount) }),
  v.check(
    ({ now, toBreak }) => (toBreak === null) === !PLOYS[now.kind].brokenBy,
    "A wind-up has damage left to break it, and no other ploy does",
  ),
);

/** Only a fight that has begun can be carried on. */
const phase = v.variant("name", [
  v.strictObject({ name: v.literal("cheer") }),
  v.strictObject({ name: v.literal("aim"), pair, cheer: v.picklist(["double", "healOne"]) }),
  v.strictObject({
    name: v.literal("attack"),
    pair,
    retreated: v.boolean(),
    cameIn: v.boolean(),
    used: listOf(wholeNumber(0, 2 * MOST_ABILITIES - 1), 2 * MOST_ABILITIES),
  }),
  v.strictObject({ name: v.literal("boss"), done: v.boolean() }),
]);

const shape: v.GenericSchema<unknown, Position> = v.strictObject({
  mode: v.picklist(MODES),
  level: v.picklist(BOSS_LEVELS),
  round: wholeNumber(1, 100_000),
  phase,
  boss: v.strictObject({
    hp: wholeNumber(10, MOST_BOSS_HP),
    damage: wholeNumber(0, MOST_BOSS_HP),
    marks,
  }),
  intent: v.optional(v.nullable(intent), null),
  knockOuts: wholeNumber(0, KNOCK_OUT_LIMIT - 1),
  pairs: v.pipe(v.array(team), v.length(PAIRS)),
  dealt: v.optional(v.pipe(v.array(wholeNumber(0, MOST_DEALT)), v.length(PAIRS)), [0, 0, 0, 0]),
  hits: v.optional(listOf(v.strictObject({ pair, damage: amount }), PAIRS), []),
  handed: v.optional(wholeNumber(0, PAIRS), 0),
  played: listOf(v.picklist(BOSS_DECK), MOST_BOSS_CARDS),
  cheers,
  doubled: v.nullable(pair),
  flips: listOf(v.boolean(), MOST_COINS),
  bossDiscards: listOf(v.picklist(BOSS_DECK), BOSS_DECK.length),
  cheerDiscards: cheers,
});

function distinct(cards: string[]): boolean {
  return new Set(cards).size === cards.length;
}

function everyPokemon({ pairs }: Position, test: (pokemon: Pokemon) => boolean): boolean {
  return pairs.every((each) => each.pokemon.every(test));
}

function fitsItsCard({ card, damage, status }: Pokemon): boolean {
  if (card === null) return damage === 0;
  return status === "fit" ? damage < printed(card).hp : damage <= printed(card).hp;
}

function hasRoomToDraw({ phase, played }: Position): boolean {
  return phase.name !== "boss" || phase.done || played.length < MOST_BOSS_CARDS;
}

export const position: v.GenericSchema<unknown, Position> = v.pipe(
  shape,
  v.check(({ boss }) => boss.damage < boss.hp, "The Boss is already beaten"),
  v.check(
    (at) => distinct([...at.played, ...at.bossDiscards, ...at.cheers, ...at.cheerDiscards]),
    "A card is in two places",
  ),
  v.check(
    (at) => everyPokemon(at, ({ card }) => (card === null) === (at.mode === "light")),
    "Every Pokémon has a card in full mode, and none in light mode",
  ),
  v.check((at) => everyPokemon(at, fitsItsCard), "A Pokémon has more damage than it can take"),
  v.check(
    (at) => markersInPlay(at) <= at.knockOuts,
    "More Pokémon are knocked out than the count of knock-outs",
  ),
  v.check(hasRoomToDraw, "The Boss has already played all its cards"),
);
