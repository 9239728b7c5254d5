import type { Ability, Attack, Card, Label, PokemonType } from "../effects/card.ts";
import type { Effect, Passive } from "../effects/effect.ts";

/** "French / English". */
export function names(both: string): Label {
  const [fr = both, en = fr] = both.split(" / ");
  return { fr, en };
}

type Details = Partial<Pick<Attack, "sign" | "base" | "coins" | "once" | "handling">>;

export function attack(
  name: string,
  damage: number,
  effects: Effect[] = [],
  details: Details = {},
): Attack {
  return { name: names(name), damage, handling: "auto", effects, ...details };
}

export function power(
  name: string,
  effects: Effect[],
  details: Pick<Ability, "from" | "coins"> = {},
): Ability {
  return { name: names(name), handling: "auto", effects, ...details };
}

export function trait(name: string, passive: Passive): Ability {
  return { name: names(name), handling: "auto", effects: [], passive };
}

interface Body {
  hp: number;
  type: PokemonType;
  weak: PokemonType;
  resists?: PokemonType;
}

export function creature(name: string, body: Body, attacks: Attack[], ability?: Ability): Card {
  return {
    name: names(name),
    hp: body.hp,
    types: [body.type],
    attacks,
    abilities: ability ? [ability] : [],
    weaknesses: [{ type: body.weak }],
    resistances: body.resists ? [{ type: body.resists, minus: 30 }] : [],
  };
}
