import type { Scene } from "#client/tabletop/game-client.ts";
import { listOf, percent } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import { attackOnWave, damageFelt, damageOdds, wounds } from "#shared/games/aelwyn/attack.ts";
import { foresee } from "#shared/games/aelwyn/bot/foresee.ts";
import { suspicions } from "#shared/games/aelwyn/bot/suspicion.ts";
import { omenOf, upright } from "#shared/games/aelwyn/chests.ts";
import { FULL_LIFE, HERO_IDS, type HeroId } from "#shared/games/aelwyn/content/heroes.ts";
import { score } from "#shared/games/aelwyn/dice.ts";
import { healingFrom, healingOffer } from "#shared/games/aelwyn/healing.ts";
import { cracksPerPillar } from "#shared/games/aelwyn/level.ts";
import type { Move } from "#shared/games/aelwyn/move.ts";
import { decider, heroOf } from "#shared/games/aelwyn/party.ts";
import { holdsPlaque } from "#shared/games/aelwyn/possession.ts";
import type { Aelwyn, Shares, View } from "#shared/games/aelwyn/shapes.ts";
import { sensibleShares, spent } from "#shared/games/aelwyn/shares.ts";
import { hintsWords } from "../words/hints.ts";
import { describeGains } from "./gains.ts";
import { capitalised, effectOf, names, the } from "./names.ts";

// Why a hint is given, from what everyone can see: no reason tells of a face-down plaque.

const words = hintsWords.of("reasons");

const subject = (hero: HeroId): string => capitalised(the(hero));

function whyShot(view: View, holding: boolean): string {
  const say = words.value;
  const points = score(view, heroOf(view, "archer"));
  const [shot, held] = [damageFelt(view), damageFelt({ ...view, shot: "held" })];
  if (holding) return held === shot ? say.spare(points) : say.hold(points, held - shot);
  return held === shot ? say.renew(points) : say.shoot(held, shot);
}

function whyHeal(view: View, shares: Shares): string {
  const say = words.value;
  const revived = HERO_IDS.filter((id) => shares[id] && heroOf(view, id).life === 0);
  if (revived.length > 0) return say.revive(listOf(revived.map(the)));
  const life = spent(healingFrom(view, shares));
  return life > 0 ? say.heal(life) : say.unreached;
}

function whyCure({ view, names: players }: Scene<Aelwyn>, id: HeroId): string {
  const say = words.value;
  if (view.exposed) return say.known(subject(id));
  const doubt = suspicions(view).find(({ hero }) => hero.id === id);
  if (!doubt?.poor) return say.guess(spent(healingFrom(view, sensibleShares(healingOffer(view)))));
  return say.suspect(at(players, doubt.hero.seat), doubt.poor, doubt.choices, percent(doubt.odds));
}

export function reasonFor(move: Move, scene: Scene<Aelwyn>): string {
  const { view } = scene;
  const say = words.value;
  if (view.exposed && holdsPlaque(view) && move.type !== "wave") return say.sabotage;
  const mover = (): HeroId => decider(view) ?? view.first;
  switch (move.type) {
    case "choose":
      return names.value.power[move.hero];
    case "roll":
    case "rest": {
      const { id, life } = heroOf(view, mover());
      if (move.type === "rest") return say.rest(subject(id), life);
      return life === FULL_LIFE ? say.fresh(subject(id)) : say.needed(subject(id), life);
    }
    case "place":
    case "teleport":
    case "carry":
      return describeGains(view, foresee(view, move), "hero" in move ? move.hero : mover());
    case "wave": {
      const attack = attackOnWave(view);
      return say.wave(attack, percent(at(damageOdds(view, attack), 0) / 100));
    }
    case "shoot":
    case "hold":
      return whyShot(view, move.type === "hold");
    case "stay":
      return say.stay(score(view, heroOf(view, "archer")));
    case "pass":
      if (view.phase.type === "stay") return say.reroll(heroOf(view, "archer").die?.face ?? 0);
      return view.phase.type === "carry" ? say.alone : say.unshielded;
    case "shield": {
      const lost = wounds(view).find(({ hero }) => hero === move.hero)?.lost;
      const hero = subject(move.hero);
      return lost ? say.shield(hero, lost, heroOf(view, move.hero).life) : say.shieldWalls(hero);
    }
    case "heal":
      return whyHeal(view, move.shares);
    case "cure":
      return whyCure(scene, move.hero);
    case "walls":
      return say.walls;
    case "seal":
      return say.seal(names.value.spell[move.pillar], effectOf(move.pillar, view));
    case "guard":
      return say.guard;
    case "endure": {
      const sturdiness = cracksPerPillar(view);
      return say.endure(upright(view).length) + (sturdiness ? ` ${say.sturdy(sturdiness)}` : "");
    }
    case "sacrifice":
      return say.sacrifice(names.value.spell[omenOf(view)], upright(view).length - 1);
  }
}
