import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { sum } from "#shared/engine/list.ts";
import { FULL_LIFE, type HeroId } from "./content/heroes.ts";
import { givers, totals, withinReach } from "./dice.ts";
import { findHero, isStanding } from "./party.ts";
import { exorcise, isPuppet, knownTraitor, suspects } from "./possession.ts";
import type { Hero, Phase, PublicState, Reason, Shares, State, Step } from "./shapes.ts";
import { type Offer, ownShares, sensibleShares, spent, tidy, whyUnfair } from "./shares.ts";

const missingLife = (hero: Hero): number => FULL_LIFE - hero.life;

/** A hero out of play regains one life. At 0, only the Healer does, from the round after its fall. */
export function recover(state: State, step: Step): null {
  const resting = state.heroes.filter(
    (hero) => !hero.die && hero.life < FULL_LIFE && (isStanding(hero) || hero.id === "healer"),
  );
  for (const hero of resting) hero.life++;
  if (resting.length > 0) step.emit({ type: "recovered", heroes: resting.map(({ id }) => id) });
  return null;
}

/** Under the corrected rulings, the dice on Heal do not stand in for an absent Healer's. */
export function healers(tower: PublicState): Hero[] {
  if (tower.options.corrected && !findHero(tower, "healer")) return [];
  return givers(tower, "healer", "heal");
}

/** Healing follows the arrows. A revival needs none, since a fallen hero's die is off the board. */
export function healingOffer(tower: PublicState): Offer {
  // A Healer that the game has taken over shares nothing, but its die can still be spent on a cure.
  const from = isPuppet(tower, "healer") ? [] : healers(tower);
  const reached = withinReach(tower, from);
  const takers = tower.heroes.filter((hero) =>
    isStanding(hero) ? hero.life < FULL_LIFE && reached.includes(hero) : from.length > 0,
  );
  return { points: totals(tower).healing, takers, room: missingLife, traitor: knownTraitor(tower) };
}

/** The Healer's shares and, if it stands on no arrows, what those on Heal then give themselves. */
export function healingFrom(tower: PublicState, shares: Shares): Shares {
  if (withinReach(tower, healers(tower)).length > 0) return tidy(shares);
  const points = totals(tower).healing - spent(shares);
  return tidy({ ...shares, ...ownShares(tower, "heal", { points, room: missingLife }) });
}

function giveHealing(state: State, chosen: Shares, step: Step): void {
  const shares = healingFrom(state, chosen);
  for (const hero of state.heroes) hero.life += shares[hero.id] ?? 0;
  if (spent(shares) > 0) step.emit({ type: "healed", shares });
}

export function heal(state: State, chosen: Shares, step: Step): Refused<Reason> {
  const refusal = whyUnfair(state, healingOffer(state), chosen);
  if (!refusal) giveHealing(state, chosen, step);
  return refusal;
}

function isContested({ points, takers }: Offer): boolean {
  if (!takers.every(isStanding)) return true;
  return takers.length > 1 && points < sum(takers.map(missingLife));
}

/** Asks only when there is something to decide: a revival, too few points for several, or a plaque. */
export function offerHealing(state: State, step: Step): Phase | null {
  if (totals(state).healing === 0) return null;
  const offer = healingOffer(state);
  if (healers(state).length > 0 && (isContested(offer) || suspects(state).length > 0))
    return { type: "heal" };
  giveHealing(state, sensibleShares(offer), step);
  return null;
}

/** Names a hero and spends all the healing, right or wrong. */
export function cure(state: State, id: HeroId, step: Step): Refused<Reason> {
  if (!suspects(state).some((hero) => hero.id === id)) return refuse("no_plaque");
  exorcise(state, id, step);
  return undefined;
}
