import { translated } from "#client/ui/language.ts";
import { MAGIC, type MagicId } from "#shared/games/hogwarts/core/content/magic.ts";
import {
  HORCRUXES,
  type Horcrux,
  STONE,
  type Token,
  WAND,
  WEAPONS,
} from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { isCard } from "#shared/games/hogwarts/voldemort/hands.ts";
import type { Vehicle } from "#shared/games/hogwarts/voldemort/trips.ts";
import { type Face, magicFace, tokenFace } from "../core/faces.ts";
import { SIGNS } from "../core/icons.ts";
import { NOUNS } from "../core/nouns.ts";

const words = translated(
  {
    horcrux: "A Horcrux. An armed hero destroys it by beating the dark side’s die.",
    weapon: "Its bearer can destroy Horcruxes, and keeps it.",
    ritual: "One of the four tokens that Pettigrew must bring to the Quidditch pitch.",
    stone: "Harry must hold it when he meets Voldemort.",
    wand: "Voldemort must hold it when he meets Harry.",
    summon:
      "Before you roll: take a token of your side. Not the Stone, the Wand, or one in a faraway place.",
    floo: "Stop on a tower: it takes you to the locket if you are armed, or to a faraway weapon.",
    portkey: "Stop on the Quidditch pitch: it takes you to the weapon in the graveyard.",
  },
  {
    horcrux: "Un Horcruxe. Un héros armé le détruit en battant le dé des Ténèbres.",
    weapon: "Qui le porte peut détruire les Horcruxes, et le garde.",
    ritual: "Un des quatre jetons que Pettigrow doit porter au terrain de Quidditch.",
    stone: "Harry doit l'avoir quand il croise Voldemort.",
    wand: "Voldemort doit l'avoir quand il croise Harry.",
    summon:
      "Avant de lancer : prenez un jeton de votre camp. Ni la Pierre, ni la Baguette, ni en un lieu lointain.",
    floo: "Depuis une tour, elle mène un héros armé au médaillon, ou à une arme lointaine.",
    portkey: "Depuis le terrain de Quidditch, il mène à l'arme du cimetière.",
  },
);

function purposeOf(object: Token | Horcrux): keyof typeof words.en {
  if (object === STONE || object === WAND) return object === STONE ? "stone" : "wand";
  if (WEAPONS.some((weapon) => weapon === object)) return "weapon";
  return HORCRUXES.some((horcrux) => horcrux === object) ? "horcrux" : "ritual";
}

/** A card or a token, with what it does in this game. */
export function faceOf(thing: MagicId | Token | Horcrux): Face {
  if (!isCard(thing)) return tokenFace(thing, words.value[purposeOf(thing)]);
  const face = magicFace(thing);
  return MAGIC[thing].effect.type === "summon" ? { ...face, text: words.value.summon } : face;
}

export const vehicleFace = (vehicle: Vehicle): Face => ({
  deck: "action",
  shape: SIGNS[vehicle],
  name: NOUNS.value[vehicle],
  text: words.value[vehicle],
});

export const DARK_DIE = { colour: "#1d3b2a", ink: "#c9f7d9" };
