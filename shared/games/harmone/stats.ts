import { at } from "#shared/engine/list.ts";
import type { Aura, Reach, Stat } from "./cards.ts";
import { catalogueOf } from "./catalogue.ts";
import { depth, LENGTH, laneOf, other } from "./field.ts";
import type { Fighter, PublicState } from "./shapes.ts";

export function reaches(reach: Reach, source: Fighter, fighter: Fighter): boolean {
  const allied = source.seat === fighter.seat;
  switch (reach) {
    case "self":
      return source === fighter;
    case "rival":
      return !allied && source.square === fighter.square;
    case "allies":
      return allied && source !== fighter;
    case "foes":
      return !allied;
    case "laneAllies":
      return allied && source !== fighter && laneOf(source.square) === laneOf(fighter.square);
    case "laneFoes":
      return !allied && laneOf(source.square) === laneOf(fighter.square);
  }
}

function isActive(arena: PublicState, aura: Aura, { seat, square, damage }: Fighter): boolean {
  switch (aura.while) {
    case undefined:
      return true;
    case "wounded":
      return damage > 0;
    case "home":
      return depth(seat, square) === 0;
    case "away":
      return depth(seat, square) > LENGTH / 2;
    case "trailing":
      return at(arena.sides, seat).victories.length < at(arena.sides, other(seat)).victories.length;
  }
}

/** What the permanent effects on the field add to one stat of a fighter. */
export function auraOn(arena: PublicState, fighter: Fighter, stat: Stat): number {
  const catalogue = catalogueOf(arena.options);
  let total = 0;
  for (const source of arena.fighters) {
    for (const aura of catalogue.profile(source.card).auras) {
      if (aura.stat !== stat || !reaches(aura.to, source, fighter)) continue;
      if (isActive(arena, aura, source)) total += aura.amount;
    }
  }
  return total;
}

export function attackOf(arena: PublicState, fighter: Fighter): number {
  const printed = catalogueOf(arena.options).profile(fighter.card).attack;
  return Math.max(0, printed + fighter.attack + fighter.roused + auraOn(arena, fighter, "attack"));
}

/** Never under 1, so that only damage eliminates. */
export function hpOf(arena: PublicState, fighter: Fighter): number {
  const printed = catalogueOf(arena.options).profile(fighter.card).hp;
  return Math.max(1, printed + fighter.hp + auraOn(arena, fighter, "hp"));
}

/** The hit points that it has left. */
export function lifeOf(arena: PublicState, fighter: Fighter): number {
  return Math.max(0, hpOf(arena, fighter) - fighter.damage);
}

export interface Standing {
  fighter: Fighter;
  attack: number;
  hp: number;
  auras: readonly Aura[];
}

/** `attackOf` and `hpOf` for the whole field, reading each card once: a search does little else. */
export function standings(arena: PublicState): Standing[] {
  const catalogue = catalogueOf(arena.options);
  const all: Standing[] = [];
  for (const fighter of arena.fighters) {
    const { attack, hp, auras } = catalogue.profile(fighter.card);
    all.push({
      fighter,
      attack: attack + fighter.attack + fighter.roused,
      hp: hp + fighter.hp,
      auras,
    });
  }
  for (const { fighter: source, auras } of all) {
    for (const aura of auras) {
      if ((aura.stat !== "attack" && aura.stat !== "hp") || !isActive(arena, aura, source))
        continue;
      for (const each of all)
        if (reaches(aura.to, source, each.fighter)) each[aura.stat] += aura.amount;
    }
  }
  for (const each of all) {
    each.attack = Math.max(0, each.attack);
    each.hp = Math.max(1, each.hp);
  }
  return all;
}

export function isBeaten(arena: PublicState, fighter: Fighter): boolean {
  return fighter.damage > 0 && fighter.damage >= hpOf(arena, fighter);
}

/** The damage of an attack that nobody parries. */
export function blowOf(
  arena: PublicState,
  attacker: Fighter,
  foe: Fighter,
  engaging: boolean,
): number {
  const charge = engaging ? auraOn(arena, attacker, "charge") : 0;
  return Math.max(0, attackOf(arena, attacker) + charge - auraOn(arena, foe, "armor"));
}
