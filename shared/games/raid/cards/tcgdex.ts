import * as v from "valibot";
import { check } from "#shared/engine/check.ts";
import {
  type Card,
  card,
  MOST_ABILITIES,
  MOST_ATTACKS,
  type PokemonType,
  TYPES,
} from "../effects/card.ts";
import { readAbility, readAttacks } from "./actions.ts";
import { fold, tidy } from "./folding.ts";
import { clipped, type Printed } from "./printed.ts";

const words = v.nullish(v.string(), "");
const figure = v.nullish(v.union([v.string(), v.number()]), "");

function listOf<Item extends v.GenericSchema>(item: Item) {
  return v.nullish(v.array(item), []);
}

const action = v.object({ name: words, effect: words, damage: figure });
const modifier = v.object({ type: words, value: figure });

/** The fields of a TCGdex card that matter in a raid. */
const source = v.object({
  id: words,
  name: v.pipe(v.string(), v.trim(), v.nonEmpty("A card needs a name")),
  category: words,
  hp: figure,
  types: listOf(v.string()),
  attacks: listOf(action),
  abilities: listOf(action),
  weaknesses: listOf(modifier),
  resistances: listOf(modifier),
});

type Source = v.InferOutput<typeof source>;

/** Why a real card cannot fight. */
export const UNPLAYABLE = {
  not_pokemon: "is not a Pokémon",
  no_hp: "has no HP",
  no_attack: "has no attack",
};
export type Unplayable = keyof typeof UNPLAYABLE;

export type CardReading =
  { card: Card } | { unplayable: Unplayable; name: string } | { problem: string };

/** In French, Spanish, German, Italian and Portuguese, where they are not as in English. */
const TYPE_NAMES: Record<PokemonType, string[]> = {
  grass: ["plante", "planta", "pflanze", "erba"],
  fire: ["feu", "fuego", "feuer", "fuoco", "fogo"],
  water: ["eau", "agua", "wasser", "acqua"],
  lightning: ["electrique", "rayo", "elektro", "lampo", "eletrico"],
  psychic: ["psy", "psiquico", "psycho", "psico"],
  fighting: ["combat", "lucha", "kampf", "lotta", "lutador"],
  darkness: ["obscurite", "oscura", "unlicht", "oscurita", "sombrio"],
  metal: ["metalica", "metall", "metallo"],
  fairy: ["fee", "hada", "folletto", "fada"],
  dragon: ["drache", "drago", "dragao"],
  colorless: ["incolore", "incolora", "farblos", "incolor"],
};

/** What Resistance was on every card that leaves its value out. */
const USUAL_RESISTANCE = 30;

function typeOf(name: string): PokemonType[] {
  const word = fold(name);
  return TYPES.filter((type) => type === word || TYPE_NAMES[type].includes(word));
}

function digitsOf(value: string | number): number {
  return Number(/\d+/.exec(String(value))?.[0] ?? 0);
}

/** `×2`, `x2`, `2` and nothing all double. `+20` and `20` add. */
function weaknessesOf({ weaknesses }: Source): Card["weaknesses"] {
  return weaknesses.flatMap(({ type, value }) => {
    const plus = digitsOf(value);
    return typeOf(type).map((type) => (plus >= 10 ? { type, plus } : { type }));
  });
}

function resistancesOf({ resistances }: Source): Card["resistances"] {
  return resistances.flatMap(({ type, value }) =>
    typeOf(type).map((type) => ({ type, minus: digitsOf(value) || USUAL_RESISTANCE })),
  );
}

/** An entry with nothing in it is a gap in the database. One that only lacks a name is numbered. */
function printedActions(actions: Source["attacks"]): Printed[] {
  return actions
    .filter(({ name, effect, damage }) => tidy(`${name}${effect}${damage}`) !== "")
    .map(({ name, effect, damage }, index) => ({
      name: tidy(name) || `#${index + 1}`,
      text: effect,
      damage,
    }));
}

/** Reads one card as the TCGdex API gives it. The grammar knows French and English. */
export function readCard(input: unknown): CardReading {
  const checked = check(source, input);
  if ("problem" in checked) return checked;
  const given = checked.value;
  const name = clipped(given.name);
  const attacks = printedActions(given.attacks);
  const abilities = printedActions(given.abilities);
  if (given.category && fold(given.category) !== "pokemon")
    return { unplayable: "not_pokemon", name };
  if (!given.hp) return { unplayable: "no_hp", name };
  if (attacks.length === 0) return { unplayable: "no_attack", name };
  if (attacks.length > MOST_ATTACKS || abilities.length > MOST_ABILITIES) {
    return {
      problem: `A card has at most ${MOST_ATTACKS} attacks and ${MOST_ABILITIES} abilities`,
    };
  }
  const read = check(card, {
    ...(given.id && { id: tidy(given.id) }),
    name,
    hp: /^\d+$/.test(String(given.hp).trim()) ? Number(given.hp) : given.hp,
    types: given.types.flatMap(typeOf).slice(0, 2),
    attacks: readAttacks(name, attacks),
    abilities: abilities.map((ability) => readAbility(name, ability)),
    weaknesses: weaknessesOf(given).slice(0, 2),
    resistances: resistancesOf(given).slice(0, 2),
  });
  return "problem" in read ? read : { card: read.value };
}
