import type { Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { count, listOf, percent } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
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
import { describeGains } from "./gains.ts";
import { capitalised, effectOf, names, the } from "./names.ts";

// Why a hint is given, from what everyone can see: no reason tells of a face-down plaque.

const words = translated(
  {
    sabotage: "You are the traitor, and this is what hurts the team most.",
    fresh: (hero: string) => `${hero} is at full life, and would regain nothing by resting.`,
    needed: (hero: string, life: number) =>
      `${hero} still has ${life} life, and a resting hero adds no points to the round.`,
    rest: (hero: string, life: number) =>
      `${hero} has ${life} life. At rest it takes no damage, and regains 1.`,
    wave: (attack: number, safe: string) =>
      `Every hero has played. An attack of ${attack} stops ${safe} of waves without damage.`,
    shoot: (held: number, shot: number) =>
      `The shot brings the damage down from ${held} to ${shot}.`,
    renew: (score: number) => `A shot of ${score} is not worth keeping for the next round.`,
    spare: (score: number) =>
      `Shooting would not lower the damage, so keep these ${score} points for the next round.`,
    hold: (score: number, extra: number) =>
      `It costs ${extra} more damage now, and keeps ${score} points for the next round.`,
    stay: (score: number) => `The Archer has ${score} points for sure, and stays out of range.`,
    reroll: (face: number) => `A fresh roll can do better than this ${face}.`,
    alone: "The other dice are better rolled again.",
    shield: (hero: string, lost: number, life: number) =>
      `${hero} would lose ${lost} of its ${life} life.`,
    shieldWalls: (hero: string) => `${hero} then keeps both its life and its walls.`,
    unshielded: "The shield is yours to give or not.",
    revive: (heroes: string) => `It brings back ${heroes}, to play in the next round.`,
    heal: (life: number) => `It restores ${life} life, to the frailest first.`,
    unreached: "No wounded hero is within the Healer's reach.",
    walls: "Each wall stops 1 damage, and the frailest get theirs first.",
    known: (hero: string) => `${hero} is possessed, and harms the team until it is cured.`,
    suspect: (name: string, poor: number, choices: number, odds: string) =>
      `${name} has lately made ${count(poor, "poor choice")} out of ${choices}: about ${odds} that this plaque is the blue one.`,
    guess: (life: number) =>
      `The healing would restore ${life} life, and even a wrong cure rules out a plaque.`,
    seal: (spell: string, effect: string) =>
      `Once it is sealed, a blind throw cannot wake it. ${spell}: ${effect}`,
    guard: "A blind throw can no longer topple it.",
    endure: (pillars: number) => `You keep your ${count(pillars, "white pillar")}.`,
    sturdy: (cracks: number) => `Each one stands for ${cracks} cracks.`,
    sacrifice: (spell: string, pillars: number) =>
      `It wards off ${spell}, and leaves you ${count(pillars, "white pillar")}.`,
  },
  {
    sabotage: "Vous êtes le traître, et c'est ce qui nuit le plus à l'équipe.",
    fresh: (hero) => `${hero} a toute sa vie, et ne regagnerait rien à se reposer.`,
    needed: (hero, life) =>
      fr`${hero} a encore ${count(life, "point")} de vie, et un héros au repos n'apporte rien au tour.`,
    rest: (hero, life) =>
      `${hero} a ${count(life, "point")} de vie. Au repos, il ne subit rien et en regagne 1.`,
    wave: (attack, safe) =>
      `Tous les héros ont joué. Une attaque de ${attack} arrête ${safe} des vagues sans dégât.`,
    shoot: (held, shot) => `Le tir fait passer les dégâts de ${held} à ${shot}.`,
    renew: (score) => fr`Un tir de ${score} ne vaut pas d'être gardé pour le prochain tour.`,
    spare: (score) =>
      fr`Tirer ne réduirait pas les dégâts : gardez ces ${score} points pour le prochain tour.`,
    hold: (score, extra) =>
      `Cela coûte ${count(extra, "dégât")} de plus, et garde ${score} points pour le prochain tour.`,
    stay: (score) => fr`L'Archer a ${score} points assurés, et reste hors de portée.`,
    reroll: (face) => `Un nouveau lancer peut faire mieux que ce ${face}.`,
    alone: "Mieux vaut relancer les autres dés.",
    shield: (hero, lost, life) => `${hero} perdrait ${count(lost, "point")} de vie sur ${life}.`,
    shieldWalls: (hero) => `${hero} garde ainsi sa vie et ses murs.`,
    unshielded: "Vous êtes libre de garder le bouclier.",
    revive: (heroes) => `Cela réanime ${heroes} pour le prochain tour.`,
    heal: (life) => fr`Cela rend ${count(life, "point")} de vie, aux plus fragiles d'abord.`,
    unreached: "Aucun blessé n'est à portée du Soigneur.",
    walls: "Chaque mur arrête 1 dégât, et les plus fragiles sont servis d'abord.",
    known: (hero) => fr`${hero} est possédé, et nuit à l'équipe tant qu'il n'est pas libéré.`,
    suspect: (name, poor, choices, odds) =>
      fr`${name} vient de faire ${poor} mauvais choix sur ${choices} : environ ${odds} de risque que cette plaque soit la bleue.`,
    guess: (life) =>
      `Les soins rendraient ${count(life, "point")} de vie, et même une erreur écarte une plaque.`,
    seal: (spell, effect) =>
      fr`Scellé, il ne sera plus réveillé par un jet à l'aveugle. ${spell} : ${effect}`,
    guard: "Un jet à l'aveugle ne pourra plus le renverser.",
    endure: (pillars) => `Vous gardez ${count(pillars, "pilier blanc", "piliers blancs")}.`,
    sturdy: (cracks) => `Chacun vaut ${cracks} fissures.`,
    sacrifice: (spell, pillars) =>
      `Cela écarte le sort ${spell}, et vous laisse ${count(pillars, "pilier blanc", "piliers blancs")}.`,
  },
);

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
