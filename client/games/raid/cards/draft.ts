import { clipped, type Printed, readDamage, unread } from "#shared/games/raid/cards/printed.ts";
import {
  type Attack,
  type Card,
  MOST_HP,
  type PokemonType,
} from "#shared/games/raid/effects/card.ts";
import { words } from "./words.ts";

export interface DraftAttack {
  name: string;
  damage: string;
  text: string;
}

export type DraftAbility = Omit<DraftAttack, "damage">;

/** A card as it is being typed in. */
export interface Draft {
  name: string;
  hp: string;
  type: PokemonType;
  weakness: PokemonType | "";
  /** What the Weakness adds, on older cards. At 0 it doubles. */
  plus: number;
  resistance: PokemonType | "";
  minus: number;
  abilities: DraftAbility[];
  attacks: DraftAttack[];
}

export const BLANK_ATTACK: DraftAttack = { name: "", damage: "", text: "" };
export const BLANK_ABILITY: DraftAbility = { name: "", text: "" };
export const BLANK: Draft = {
  name: "",
  hp: "",
  type: "colorless",
  weakness: "",
  plus: 0,
  resistance: "",
  minus: 30,
  abilities: [],
  attacks: [BLANK_ATTACK],
};

/** Leaves out the blank ones, and numbers those with no name. */
function filledIn(actions: DraftAbility[], unnamed: (place: number) => string): Printed[] {
  return actions.flatMap((action, index) =>
    Object.values(action).some((field) => clipped(field) !== "")
      ? [{ ...action, name: clipped(action.name) || unnamed(index + 1) }]
      : [],
  );
}

export function problemsOf(draft: Draft): string[] {
  const say = words.value;
  const hp = /^\d+$/.test(draft.hp.trim()) ? Number(draft.hp) : 0;
  const attacks = filledIn(draft.attacks, say.attack);
  const problems = [
    clipped(draft.name) === "" && say.needsName,
    (hp < 10 || hp > MOST_HP) && say.needsHp(MOST_HP),
    attacks.some(({ damage }) => readDamage(damage) === null) && say.needsDamage,
    attacks.every(({ damage, text }) => clipped(`${damage}${text}`) === "") && say.needsAttack,
    filledIn(draft.abilities, say.ability).some(({ text = "" }) => clipped(text) === "") &&
      say.needsAbility,
  ];
  return problems.filter((problem) => problem !== false);
}

/** Without the grammar, a plain number plays itself and the player enters any other result. */
function unreadAttack(printed: Printed): Attack {
  const attack = { ...unread(printed), damage: 0, ...readDamage(printed.damage) };
  return attack.text || attack.sign ? attack : { ...attack, handling: "auto" };
}

/** For a draft with no problem. The grammar is fetched only for a text, and a card does without it. */
export async function cardOf(draft: Draft): Promise<Card> {
  const { weakness, plus, resistance, minus } = draft;
  const name = clipped(draft.name);
  const attacks = filledIn(draft.attacks, words.value.attack);
  const abilities = filledIn(draft.abilities, words.value.ability);
  const grammar = [...attacks, ...abilities].some(({ text }) => text?.trim())
    ? await import("#shared/games/raid/cards/actions.ts").catch(() => null)
    : null;
  return {
    name,
    hp: Number(draft.hp),
    types: [draft.type],
    attacks: grammar?.readAttacks(name, attacks) ?? attacks.map(unreadAttack),
    abilities: abilities.map((ability) => grammar?.readAbility(name, ability) ?? unread(ability)),
    weaknesses: weakness ? [{ type: weakness, ...(plus > 0 && { plus }) }] : [],
    resistances: resistance ? [{ type: resistance, minus }] : [],
  };
}
