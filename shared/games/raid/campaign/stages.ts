import type { Boss, Strength } from "../content/bosses.ts";
import { names } from "../content/card-writing.ts";
import type { CardId } from "../content/cards.ts";
import type { PloyKind, Temper } from "../content/ploys.ts";
import type { PokemonType } from "../effects/card.ts";
import type { BossLevel } from "../options.ts";

/** In the order in which they are fought. */
export const STAGE_IDS = [
  "gloopking",
  "clatterclaw",
  "thornjack",
  "undermole",
  "frostusk",
  "silkshade",
  "dunecoil",
  "eclipsar",
] as const;
export type StageId = (typeof STAGE_IDS)[number];

export function isStageId(boss: unknown): boss is StageId {
  return STAGE_IDS.some((id) => id === boss);
}

/** One fight of the campaign. Its Boss has one strength, whatever the team. */
export interface Stage {
  boss: Boss;
  level: BossLevel;
  temper: Temper;
  /** The ploy that it teaches. */
  trick: PloyKind;
  /** They may be picked in every later fight. */
  prizes: CardId[];
  /** The ready-made team: the Active Pokémon then the benched one, pair by pair. */
  lineUp: CardId[];
}

export const STARTERS: CardId[] = [
  "sproutle",
  "zapmouse",
  "puddlehop",
  "glimmerfly",
  "emberkit",
  "pricklet",
  "duskbat",
  "pebblesnail",
  "dozowl",
  "luckhare",
];

interface Writing extends Omit<Stage, "boss" | "temper"> {
  name: string;
  type: PokemonType;
  attacks: [string, string, string];
  strength: Strength;
  ploys: PloyKind[];
}

function stage({ name, type, attacks, strength, ploys, ...rest }: Writing): Stage {
  const [first, second, third] = attacks;
  const boss: Boss = {
    name: names(name),
    type,
    attacks: [names(first), names(second), names(third)],
    levels: [strength, strength, strength],
  };
  return { boss, temper: { ploys, inOrder: true }, ...rest };
}

export const STAGES: Record<StageId, Stage> = {
  gloopking: stage({
    name: "Roi Gloubi / Gloopking",
    type: "grass",
    attacks: ["Postillon / Splat", "Flaque / Puddle", "Gros Splotch / Belly Flop"],
    level: 1,
    strength: { hp: 2250, cards: 1, damage: [20, 40, 90] },
    trick: "aim",
    ploys: ["aim", "aim", "aim", "doze"],
    prizes: ["tinscarab", "coralhorse"],
    lineUp: [
      "pebblesnail",
      "sproutle",
      "pricklet",
      "zapmouse",
      "dozowl",
      "glimmerfly",
      "luckhare",
      "puddlehop",
    ],
  }),
  clatterclaw: stage({
    name: "Claquepince / Clatterclaw",
    type: "water",
    attacks: ["Pinçon / Nip", "Ressac / Backwash", "Casse-Coque / Hull Cracker"],
    level: 1,
    strength: { hp: 2100, cards: 1, damage: [10, 60, 60] },
    trick: "sweep",
    ploys: ["sweep", "doze", "sweep", "sweep"],
    prizes: ["howlfrost", "grudgeboar"],
    lineUp: [
      "tinscarab",
      "puddlehop",
      "coralhorse",
      "duskbat",
      "pebblesnail",
      "glimmerfly",
      "dozowl",
      "luckhare",
    ],
  }),
  thornjack: stage({
    name: "Cactosaure / Thornjack",
    type: "grass",
    attacks: ["Écharde / Splinter", "Mille Aiguilles / Needle Storm", "Gros Câlin / Big Hug"],
    level: 1,
    strength: { hp: 2350, cards: 2, damage: [20, 60, 90] },
    trick: "spikes",
    ploys: ["spikes", "spikes", "aim"],
    prizes: ["stormray", "shadefox"],
    lineUp: [
      "howlfrost",
      "dozowl",
      "grudgeboar",
      "duskbat",
      "tinscarab",
      "puddlehop",
      "coralhorse",
      "pebblesnail",
    ],
  }),
  undermole: stage({
    name: "Taupitaine / Undermole",
    type: "fighting",
    attacks: ["Sape / Undermine", "Gravats / Rubble", "Effondrement / Cave-In"],
    level: 2,
    strength: { hp: 3250, cards: 1, damage: [50, 50, 70] },
    trick: "lowBlow",
    ploys: ["lowBlow", "doze", "lowBlow", "aim"],
    prizes: ["bloomstag", "mindsquid"],
    lineUp: [
      "stormray",
      "pebblesnail",
      "shadefox",
      "coralhorse",
      "howlfrost",
      "dozowl",
      "grudgeboar",
      "tinscarab",
    ],
  }),
  frostusk: stage({
    name: "Mammogivre / Frostusk",
    type: "water",
    attacks: ["Grêlon / Hailstone", "Coup de Trompe / Trunk Swing", "Avalanche / Avalanche"],
    level: 2,
    strength: { hp: 2700, cards: 2, damage: [20, 50, 120] },
    trick: "windUp",
    ploys: ["aim", "windUp"],
    prizes: ["magmabull", "bastortoise"],
    lineUp: [
      "bloomstag",
      "pebblesnail",
      "mindsquid",
      "duskbat",
      "stormray",
      "dozowl",
      "grudgeboar",
      "howlfrost",
    ],
  }),
  silkshade: stage({
    name: "Tissombre / Silkshade",
    type: "psychic",
    attacks: ["Fil Tendu / Tripwire", "Coup de Filet / Dragnet", "Crochets / Fangs"],
    level: 2,
    strength: { hp: 2950, cards: 2, damage: [40, 80, 130] },
    trick: "shell",
    ploys: ["sweep", "shell", "aim", "shell"],
    prizes: ["slumbear", "tidewhale"],
    lineUp: [
      "bastortoise",
      "howlfrost",
      "magmabull",
      "coralhorse",
      "bloomstag",
      "stormray",
      "grudgeboar",
      "mindsquid",
    ],
  }),
  dunecoil: stage({
    name: "Najadune / Dunecoil",
    type: "dragon",
    attacks: ["Sifflement / Hiss", "Vent de Sable / Sandblast", "Morsure du Désert / Desert Bite"],
    level: 3,
    strength: { hp: 4550, cards: 2, damage: [50, 100, 170] },
    trick: "quicksand",
    ploys: ["quicksand", "aim", "quicksand", "windUp"],
    prizes: ["thunderoc", "starwyrm"],
    lineUp: [
      "slumbear",
      "mindsquid",
      "tidewhale",
      "coralhorse",
      "bastortoise",
      "stormray",
      "magmabull",
      "bloomstag",
    ],
  }),
  eclipsar: stage({
    name: "Éclipsire / Eclipsar",
    type: "darkness",
    attacks: ["Pénombre / Gloom", "Couronne de Feu / Corona", "Soleil Noir / Black Sun"],
    level: 3,
    strength: { hp: 4850, cards: 3, damage: [50, 90, 170] },
    trick: "eclipse",
    ploys: ["eclipse", "spikes", "windUp", "eclipse", "shell", "sweep"],
    prizes: [],
    lineUp: [
      "starwyrm",
      "bloomstag",
      "thunderoc",
      "slumbear",
      "bastortoise",
      "magmabull",
      "tidewhale",
      "coralhorse",
    ],
  }),
};
