import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { sum } from "#shared/engine/list.ts";
import type { HeroId } from "./content/heroes.ts";
import { hexagonOf, isInPlay, isOn, pointedAt, totals } from "./dice.ts";
import type { Wound } from "./events.ts";
import { levelOf } from "./level.ts";
import { byInitiative, findHero, isStanding } from "./party.ts";
import { expose, knownTraitor, provesPossessed } from "./possession.ts";
import type { Hero, Phase, PublicState, Reason, State, Step } from "./shapes.ts";

const WAVES = 100;

export function rollWave(state: State, step: Step): void {
  const tens = step.chance.die(10) - 1;
  const units = step.chance.die(10) - 1;
  state.wave = tens * 10 + units;
  step.emit({ type: "wave", wave: state.wave, foes: foes(state) });
}

export function foes(tower: PublicState): number {
  return (tower.wave ?? 0) + levelOf(tower).reinforcements;
}

/** The demon takes the whole attack, however strong, and leaves none for the wave. */
export function attackOnWave(tower: PublicState): number {
  return tower.attack ?? (tower.spells.includes("demon") ? 0 : totals(tower).attack);
}

/** The tens digit of the foes that are left. */
export function baseDamage(tower: PublicState): number {
  return Math.max(0, Math.floor((foes(tower) - attackOnWave(tower)) / 10));
}

/** For each base damage from 0 up, how many of the 100 waves deal it against this attack. */
export function damageOdds(tower: PublicState, attack: number): number[] {
  const shift = levelOf(tower).reinforcements - attack;
  const odds: number[] = [];
  for (let counted = 0; counted < WAVES; ) {
    const upTo = Math.min(WAVES, Math.max(0, (odds.length + 1) * 10 - shift));
    odds.push(upTo - counted);
    counted = upTo;
  }
  return odds;
}

/** What a base damage costs a hero with no wall and no shelter. Berserk doubles it. */
export function damageFelt(tower: PublicState, damage = baseDamage(tower)): number {
  return tower.spells.includes("berserk") ? 2 * damage : damage;
}

/** The same, on average over the hundred waves, against the attack as it stands. */
export function expectedDamage(tower: PublicState): number {
  const odds = damageOdds(tower, attackOnWave(tower));
  return sum(odds.map((waves, damage) => waves * damageFelt(tower, damage))) / WAVES;
}

function isOutOfRange(tower: PublicState, hero: Hero): boolean {
  return hero.id === "archer" && isOn(tower, hero, "distance") && isInPlay(tower, hero);
}

export function isSheltered(tower: PublicState, hero: Hero): boolean {
  return !isInPlay(tower, hero) || tower.shield === hero.id || isOutOfRange(tower, hero);
}

/** What reaches an unsheltered hero: the Tank halves it, walls absorb it, berserk doubles the rest. */
export function blow(hero: Hero, damage: number, berserk: boolean): Wound {
  const aimed = hero.id === "tank" ? Math.floor(damage / 2) : damage;
  const walls = Math.min(aimed, hero.walls);
  return { hero: hero.id, lost: Math.min(hero.life, (aimed - walls) * (berserk ? 2 : 1)), walls };
}

/** What the wave will do as things stand, by initiative, if no secret plaque proves blue. */
export function wounds(tower: PublicState): Wound[] {
  const damage = baseDamage(tower);
  const traitor = knownTraitor(tower);
  const dealt: Wound[] = [];
  for (const hero of byInitiative(tower)) {
    if (isSheltered(tower, hero)) continue;
    const wound = blow(hero, damage, tower.spells.includes("berserk"));
    if (hero === traitor) wound.lost = Math.min(wound.lost, hero.life - 1);
    if (wound.lost + wound.walls > 0) dealt.push(wound);
  }
  return dealt;
}

/** Without the corrected rulings, a shot is kept for one round only. */
export function offerShot(state: State): Phase | null {
  if (state.shot === "due" && !state.options.corrected) return null;
  return state.heroes.some((hero) => isOutOfRange(state, hero)) ? { type: "shot" } : null;
}

export function holdShot(state: State, step: Step): void {
  state.shot = "held";
  step.emit({ type: "held" });
}

/** The Tank shields another hero, from a Fight hexagon and along its arrows. */
export function shieldable(tower: PublicState): Hero[] {
  const tank = findHero(tower, "tank");
  return tank && isInPlay(tower, tank) && isOn(tower, tank, "fight") ? pointedAt(tower, tank) : [];
}

export function offerShield(state: State): Phase | null {
  const useful = shieldable(state).some((hero) => !isSheltered(state, hero));
  return useful && baseDamage(state) > 0 ? { type: "shield" } : null;
}

export function giveShield(state: State, id: HeroId, step: Step): Refused<Reason> {
  if (!shieldable(state).some((hero) => hero.id === id)) return refuse("out_of_reach");
  state.shield = id;
  step.emit({ type: "shielded", hero: id });
  return undefined;
}

export function resolveDamage(state: State, step: Step): null {
  state.attack = attackOnWave(state);
  const dealt = wounds(state);
  const report = { foes: foes(state), attack: state.attack, damage: baseDamage(state) };
  const fallen: Hero[] = [];
  let unfallen: Hero | null = null;
  for (const hero of state.heroes) {
    const wound = dealt.find((each) => each.hero === hero.id);
    if (!wound) continue;
    if (wound.lost === hero.life && provesPossessed(state, hero, step)) {
      wound.lost--;
      unfallen = hero;
    }
    hero.life -= wound.lost;
    hero.walls -= wound.walls;
    if (hero.life === 0) fallen.push(hero);
  }
  step.emit({ type: "attacked", ...report, wounds: dealt });
  for (const hero of fallen) step.emit({ type: "knocked_out", hero: hero.id });
  if (unfallen) expose(state, unfallen, step);
  return null;
}

/** A knocked-out hero's die heals nobody, opens no chest and builds no wall. */
export function removeFallenDice(state: State): null {
  for (const hero of state.heroes) {
    if (isStanding(hero) || !hero.die) continue;
    hero.left = hexagonOf(state, hero)?.id ?? null;
    hero.die = null;
  }
  return null;
}
