import { translated } from "#client/ui/language.ts";
import type { HeroId } from "#shared/games/aelwyn/content/heroes.ts";
import type { Spell } from "#shared/games/aelwyn/content/tower.ts";
import { pileOf } from "#shared/games/aelwyn/possession.ts";
import type { PublicState } from "#shared/games/aelwyn/shapes.ts";

export const names = translated(
  {
    hero: {
      tank: "Tank",
      archer: "Archer",
      healer: "Healer",
      thief: "Thief",
      mage: "Mage",
      monk: "Monk",
    },
    theHero: {
      tank: "the Tank",
      archer: "the Archer",
      healer: "the Healer",
      thief: "the Thief",
      mage: "the Mage",
      monk: "the Monk",
    },
    power: {
      tank: "Takes half damage. From Fight, shields a hero along the arrows.",
      archer: "Out of range on Distance, and may hold a shot for the next round.",
      healer: "Its die heals from any hexagon. Shares the healing, revives and cures.",
      thief: "Its die opens chests from any hexagon. Places the rocks.",
      mage: "Shares the walls along the arrows.",
      monk: "With a score of 10 or more on Teleport, takes a second die along.",
    },
    discipline: {
      fight: "Fight",
      distance: "Distance",
      heal: "Heal",
      chest: "Chest",
      wall: "Wall",
      teleport: "Teleport",
    },
    total: { attack: "Attack", healing: "Healing", chests: "Chests", walls: "Walls" },
    spell: { silence: "Silence", berserk: "Berserk", demon: "Demon", possession: "Possession" },
    effect: {
      silence: "No chat and no pointing this round.",
      berserk: "Damage that gets through is doubled this round.",
      demon: "Every die is thrown blind, and the attack counts for nothing.",
      possession: "Each hero in play gets a plaque. A blue one makes a traitor.",
    },
    harmless: "At this table, it takes nobody.",
    pillar: {
      silence: "the Silence pillar",
      berserk: "the Berserk pillar",
      demon: "the Demon pillar",
      possession: "the Possession pillar",
      nw: "the north-west white pillar",
      ne: "the north-east white pillar",
      se: "the south-east white pillar",
      sw: "the south-west white pillar",
    },
    status: {
      standing: "unguarded",
      guarded: "guarded by a yellow rock",
      fallen: "destroyed",
      open: "open",
      sealed: "sealed by a red rock",
      stirring: "unsealed, and harmless until the next round",
    },
    rock: { red: "a red rock", yellow: "a yellow rock", black: "the black rock" },
    level: { printed: "Classic", heroic: "Heroic", legendary: "Legendary" },
  },
  {
    hero: {
      tank: "Tank",
      archer: "Archer",
      healer: "Soigneur",
      thief: "Voleur",
      mage: "Mage",
      monk: "Moine",
    },
    theHero: {
      tank: "le Tank",
      archer: "l'Archer",
      healer: "le Soigneur",
      thief: "le Voleur",
      mage: "le Mage",
      monk: "le Moine",
    },
    power: {
      tank: "Subit moitié moins de dégâts. Depuis Combat, protège un héros en suivant les flèches.",
      archer: "Hors de portée sur Distance, il peut garder son tir pour le tour suivant.",
      healer: "Son dé soigne depuis toute case. Il répartit les soins, réanime et désenvoûte.",
      thief: "Son dé ouvre des coffres depuis toute case. Il place les rocs.",
      mage: "Il répartit les murs en suivant les flèches.",
      monk: "Avec un score de 10 ou plus sur Téléportation, il emmène un second dé.",
    },
    discipline: {
      fight: "Combat",
      distance: "Distance",
      heal: "Soin",
      chest: "Coffre",
      wall: "Mur",
      teleport: "Téléportation",
    },
    total: { attack: "Attaque", healing: "Soins", chests: "Coffres", walls: "Murs" },
    spell: { silence: "Silence", berserk: "Berserk", demon: "Démon", possession: "Possession" },
    effect: {
      silence: "Interdit de discuter et de montrer une case pendant ce tour.",
      berserk: "Les dégâts qui passent sont doublés pendant ce tour.",
      demon: "Tous les dés sont jetés à l'aveugle, et l'attaque ne compte pas.",
      possession: "Chaque héros en jeu reçoit une plaque. La bleue fait un traître.",
    },
    harmless: "À cette table, elle ne prend personne.",
    pillar: {
      silence: "le pilier du Silence",
      berserk: "le pilier du Berserk",
      demon: "le pilier du Démon",
      possession: "le pilier de la Possession",
      nw: "le pilier blanc du nord-ouest",
      ne: "le pilier blanc du nord-est",
      se: "le pilier blanc du sud-est",
      sw: "le pilier blanc du sud-ouest",
    },
    status: {
      standing: "sans protection",
      guarded: "protégé par un roc jaune",
      fallen: "détruit",
      open: "ouvert",
      sealed: "scellé par un roc rouge",
      stirring: "descellé, et inoffensif jusqu'au prochain tour",
    },
    rock: { red: "un roc rouge", yellow: "un roc jaune", black: "le roc noir" },
    level: { printed: "Classique", heroic: "Héroïque", legendary: "Légendaire" },
  },
);

export function the(hero: HeroId): string {
  return names.value.theHero[hero];
}

export function effectOf(spell: Spell, table: Pick<PublicState, "options">): string {
  const { effect, harmless } = names.value;
  return spell === "possession" && pileOf(table).plaques === 0 ? harmless : effect[spell];
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
