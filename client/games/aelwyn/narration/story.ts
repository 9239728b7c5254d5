import type { Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { count, listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { at } from "#shared/engine/list.ts";
import { HERO_IDS } from "#shared/games/aelwyn/content/heroes.ts";
import type { Event } from "#shared/games/aelwyn/events.ts";
import { boardOf } from "#shared/games/aelwyn/level.ts";
import type { Aelwyn, Shares } from "#shared/games/aelwyn/shapes.ts";
import { FUMBLE } from "#shared/games/aelwyn/tactics.ts";
import { capitalised, effectOf, names, the } from "./names.ts";

const words = translated(
  {
    chose: (name: string, hero: string) => `${name} chooses ${hero}.`,
    round: (round: number, hero: string) => `Round ${round}: ${hero} goes first.`,
    rested: (hero: string) => `${hero} rests.`,
    fumbled: (hero: string, face: number) => `${hero} rolls a ${face}, and must throw blind!`,
    thrown: (hero: string) => `${hero} throws with closed eyes.`,
    overshot: (hero: string) => `Off the tower! All is put back. ${hero} throws again.`,
    strike: {
      toppled: (pillar: string) => `The die topples ${pillar}!`,
      woke: (pillar: string) => `The die strikes ${pillar}!`,
      held: (pillar: string) => `The rock on ${pillar} holds.`,
      knocked: (pillar: string) => `The die knocks the rock off ${pillar}!`,
    },
    placed: (hero: string, face: number, on: string) => `${hero} plays ${face} on ${on}.`,
    teleported: (hero: string, face: number, on: string) =>
      `${hero} teleports with ${face} to ${on}.`,
    doubled: (discipline: string) => `${discipline}, doubled`,
    strayed: (hero: string, face: number) => `${hero} stops on no hexagon, with ${face}.`,
    lostFooting: (hero: string) => `${hero} does not know that discipline, and is out of play.`,
    spell: (spell: string, effect: string) => `${spell}! ${effect}`,
    dealt: (heroes: string) => `Plaques are dealt to ${heroes}.`,
    possessed: (hero: string) => `${hero} is possessed!`,
    spared: "Nobody is possessed.",
    exposed: (hero: string) => `${hero} should have fallen, and stands: possessed!`,
    wave: (foes: number) => `A wave of ${count(foes, "spirit")}.`,
    held: "The Archer holds the shot.",
    shielded: (hero: string) => `The Tank shields ${hero}.`,
    attacked: (attack: number, foes: number, damage: number) =>
      `Attack ${attack} against ${foes}: ${damage || "no"} damage.`,
    wounds: (list: string) => `Life lost: ${list}.`,
    absorbed: (walls: number) => `Walls absorb ${walls}.`,
    knockedOut: (hero: string) => `${hero} is knocked out!`,
    cracked: (added: number) => `The tower takes ${count(added, "crack")}.`,
    crumbled: (pillar: string) => `The cracks bring down ${pillar}!`,
    recovered: (heroes: string) => `One life back for ${heroes}.`,
    healed: (list: string) => `Healing: ${list}.`,
    cured: (hero: string) => `The cure works: ${hero} is free!`,
    wasted: (hero: string) => `The cure is wasted: ${hero} was not possessed.`,
    chests: (rocks: string) => `The chests hold ${rocks}.`,
    rocks: {
      red: (rocks: number) => count(rocks, "red rock"),
      yellow: (rocks: number) => count(rocks, "yellow rock"),
      black: (_: number): string => "the black rock",
    },
    sealed: (pillar: string) => `A red rock seals ${pillar}.`,
    guarded: (pillar: string) => `A yellow rock guards ${pillar}.`,
    omen: (spell: string) => `The black rock calls ${spell} for the next round.`,
    sacrificed: (pillar: string) => `The team loses ${pillar} to ward off the spell.`,
    walled: (list: string) => `Walls: ${list}.`,
    stayed: "The Archer stays in place, bow drawn.",
    unmasked: (hero: string) => `${hero} was possessed.`,
  },
  {
    chose: (name, hero) => `${name} choisit ${hero}.`,
    round: (round, hero) => fr`Tour ${round} : ${hero} commence.`,
    rested: (hero) => `${hero} se repose.`,
    fumbled: (hero, face) => fr`${hero} fait ${face}, et doit jeter à l'aveugle !`,
    thrown: (hero) => `${hero} jette son dé les yeux fermés.`,
    overshot: (hero) => fr`Hors de la tour ! Tout est remis en place. ${hero} rejoue.`,
    strike: {
      toppled: (pillar) => fr`Le dé renverse ${pillar} !`,
      woke: (pillar) => fr`Le dé heurte ${pillar} !`,
      held: (pillar) => `Le roc tient bon sur ${pillar}.`,
      knocked: (pillar) => fr`Le dé heurte ${pillar} et fait tomber son roc !`,
    },
    placed: (hero, face, on) => `${hero} joue ${face} sur ${on}.`,
    teleported: (hero, face, on) => `${hero} se téléporte avec ${face} sur ${on}.`,
    doubled: (discipline) => `${discipline}, score doublé`,
    strayed: (hero, face) => fr`${hero} s'arrête hors des cases, sur un ${face}.`,
    lostFooting: (hero) => `${hero} ignore cette discipline, et sort du jeu pour ce tour.`,
    spell: (spell, effect) => fr`${spell} ! ${effect}`,
    dealt: (heroes) => `Une plaque pour ${heroes}.`,
    possessed: (hero) => fr`${hero} est possédé !`,
    spared: "Personne n'est possédé.",
    exposed: (hero) => fr`${hero} aurait dû tomber, et reste debout : il est possédé !`,
    wave: (foes) => `Une vague de ${count(foes, "esprit")}.`,
    held: "L'Archer garde son tir.",
    shielded: (hero) => `Le Tank protège ${hero}.`,
    attacked: (attack, foes, damage) =>
      fr`Attaque de ${attack} contre ${foes} : ${damage ? count(damage, "dégât") : "aucun dégât"}.`,
    wounds: (list) => fr`Vie perdue : ${list}.`,
    absorbed: (walls) => `Les murs en absorbent ${walls}.`,
    knockedOut: (hero) => fr`${hero} est KO !`,
    cracked: (added) => `La tour prend ${count(added, "fissure")}.`,
    crumbled: (pillar) => fr`Les fissures font tomber ${pillar} !`,
    recovered: (heroes) => `Un point de vie pour ${heroes}.`,
    healed: (list) => fr`Soins : ${list}.`,
    cured: (hero) => fr`Le désenvoûtement réussit : ${hero} est libre !`,
    wasted: (hero) => fr`Soins perdus : ${hero} n'était pas possédé.`,
    chests: (rocks) => `Les coffres renferment ${rocks}.`,
    rocks: {
      red: (rocks) => count(rocks, "roc rouge", "rocs rouges"),
      yellow: (rocks) => count(rocks, "roc jaune", "rocs jaunes"),
      black: () => "le roc noir",
    },
    sealed: (pillar) => `Un roc rouge scelle ${pillar}.`,
    guarded: (pillar) => `Un roc jaune protège ${pillar}.`,
    omen: (spell) => `Le roc noir annonce le sort ${spell} pour le prochain tour.`,
    sacrificed: (pillar) => fr`L'équipe perd ${pillar} pour écarter le sort.`,
    walled: (list) => fr`Murs : ${list}.`,
    stayed: "L'Archer reste en place, l'arc tendu.",
    unmasked: (hero) => `${hero} était possédé.`,
  },
);

/** "Tank +2, Mage +3". */
export function listShares(shares: Shares, sign = "+"): string {
  const served = HERO_IDS.filter((id) => shares[id]);
  return served.map((id) => `${names.value.hero[id]}\u00a0${sign}${shares[id]}`).join(", ");
}

function tellAttack({
  attack,
  foes,
  damage,
  wounds,
}: Extract<Event, { type: "attacked" }>): string {
  const lost = listShares(Object.fromEntries(wounds.map((wound) => [wound.hero, wound.lost])), "−");
  const walls = wounds.reduce((total, wound) => total + wound.walls, 0);
  const say = words.value;
  return [
    say.attacked(attack, foes, damage),
    walls && say.absorbed(walls),
    lost && say.wounds(lost),
  ]
    .filter(Boolean)
    .join(" ");
}

export function tell(event: Event, { view, names: players }: Scene<Aelwyn>): string | null {
  const say = words.value;
  const { pillar, spell, discipline } = names.value;
  const subject = "hero" in event ? capitalised(the(event.hero)) : "";
  switch (event.type) {
    case "chose":
      return say.chose(at(players, event.seat), the(event.hero));
    case "round":
      return say.round(event.round, the(event.first));
    case "rolled":
      return event.face <= FUMBLE ? say.fumbled(subject, event.face) : null;
    case "struck":
      return event.strikes.map((each) => say.strike[each.effect](pillar[each.pillar])).join(" ");
    case "placed":
    case "teleported": {
      const hexagon = boardOf(view).cells[event.hex];
      const on = hexagon ? discipline[hexagon.discipline] : "";
      return say[event.type](
        subject,
        event.face,
        hexagon?.doubles === event.hero ? say.doubled(on) : on,
      );
    }
    case "strayed":
      return say.strayed(subject, event.face);
    case "thrown":
    case "overshot":
    case "rested":
    case "possessed":
    case "exposed":
      return say[event.type](subject);
    case "lost_footing":
      return say.lostFooting(subject);
    case "knocked_out":
      return say.knockedOut(subject);
    case "spell":
      return say.spell(spell[event.spell], effectOf(event.spell, view));
    case "dealt":
    case "recovered":
      return say[event.type](listOf(event.heroes.map(the)));
    case "spared":
    case "held":
    case "stayed":
      return say[event.type];
    case "wave":
      return say.wave(event.foes);
    case "shielded":
      return say.shielded(the(event.hero));
    case "attacked":
      return tellAttack(event);
    case "healed":
    case "walled":
      return say[event.type](listShares(event.shares));
    case "cure":
      return (event.right ? say.cured : say.wasted)(the(event.hero));
    case "chests": {
      const copies = (rock: string): number => event.rocks.filter((each) => each === rock).length;
      return say.chests(
        listOf([...new Set(event.rocks)].map((rock) => say.rocks[rock](copies(rock)))),
      );
    }
    case "cracked":
      return say.cracked(event.added);
    case "crumbled":
    case "sealed":
    case "guarded":
    case "sacrificed":
      return say[event.type](pillar[event.pillar]);
    case "omen":
      return say.omen(spell[event.spell]);
    case "ended":
      return event.possessed && say.unmasked(capitalised(the(event.possessed)));
  }
}
