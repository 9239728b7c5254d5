import type { PlaceId } from "#shared/games/hogwarts/core/content/places.ts";
import barnOwl from "~icons/game-icons/barn-owl";
import blackBook from "~icons/game-icons/black-book";
import boar from "~icons/game-icons/boar";
import bookshelf from "~icons/game-icons/bookshelf";
import bootPrints from "~icons/game-icons/boot-prints";
import brokenHeart from "~icons/game-icons/broken-heart";
import cancel from "~icons/game-icons/cancel";
import capitol from "~icons/game-icons/capitol";
import cardDiscard from "~icons/game-icons/card-discard";
import trade from "~icons/game-icons/card-exchange";
import castle from "~icons/game-icons/castle";
import cauldron from "~icons/game-icons/cauldron";
import caveEntrance from "~icons/game-icons/cave-entrance";
import checkMark from "~icons/game-icons/check-mark";
import church from "~icons/game-icons/church";
import crossedSwords from "~icons/game-icons/crossed-swords";
import crystalBall from "~icons/game-icons/crystal-ball";
import crystalWand from "~icons/game-icons/crystal-wand";
import deathSkull from "~icons/game-icons/death-skull";
import diceFive from "~icons/game-icons/dice-six-faces-five";
import envelope from "~icons/game-icons/envelope";
import familyHouse from "~icons/game-icons/family-house";
import feather from "~icons/game-icons/feather";
import fireplace from "~icons/game-icons/fireplace";
import flag from "~icons/game-icons/flying-flag";
import focusedLightning from "~icons/game-icons/focused-lightning";
import ghost from "~icons/game-icons/ghost";
import graduateCap from "~icons/game-icons/graduate-cap";
import greekTemple from "~icons/game-icons/greek-temple";
import hearts from "~icons/game-icons/hearts";
import hospitalCross from "~icons/game-icons/hospital-cross";
import hourglass from "~icons/game-icons/hourglass";
import hut from "~icons/game-icons/hut";
import leatherBoot from "~icons/game-icons/leather-boot";
import magicBroom from "~icons/game-icons/magic-broom";
import magnet from "~icons/game-icons/magnet";
import magnifyingGlass from "~icons/game-icons/magnifying-glass";
import meal from "~icons/game-icons/meal";
import nextButton from "~icons/game-icons/next-button";
import openBook from "~icons/game-icons/open-book";
import padlockOpen from "~icons/game-icons/padlock-open";
import pineTree from "~icons/game-icons/pine-tree";
import previousButton from "~icons/game-icons/previous-button";
import roundPotion from "~icons/game-icons/round-potion";
import sailboat from "~icons/game-icons/sailboat";
import seaSerpent from "~icons/game-icons/sea-serpent";
import shield from "~icons/game-icons/shield";
import smallFire from "~icons/game-icons/small-fire";
import snake from "~icons/game-icons/snake";
import splitArrows from "~icons/game-icons/split-arrows";
import tombstone from "~icons/game-icons/tombstone";
import treasureMap from "~icons/game-icons/treasure-map";
import trophyCup from "~icons/game-icons/trophy-cup";
import twoCoins from "~icons/game-icons/two-coins";
import whiteTower from "~icons/game-icons/white-tower";
import willowTree from "~icons/game-icons/willow-tree";
import woodenDoor from "~icons/game-icons/wooden-door";
import wrappedSweet from "~icons/game-icons/wrapped-sweet";

/** One sign for each deck, kind of square and figure, on the map and on the cards alike. */
export const SIGNS = {
  spell: crystalWand,
  potion: roundPotion,
  book: openBook,
  action: envelope,
  event: barnOwl,
  duel: crossedSwords,
  life: hearts,
  shield: shield,
  dice: diceFive,
  mission: flag,
  tower: whiteTower,
  classroom: graduateCap,
  "common-room": fireplace,
  floo: smallFire,
  portkey: leatherBoot,
  points: trophyCup,
  pitch: magicBroom,
  start: bootPrints,
  summon: magnet,
  unlock: padlockOpen,
  search: magnifyingGlass,
  forget: cardDiscard,
  attack: focusedLightning,
  dark: deathSkull,
};

/** The pictures on buttons that have no sign of their own. */
export const CONTROLS = {
  yes: checkMark,
  no: cancel,
  back: previousButton,
  reroute: splitArrows,
  wait: hourglass,
  endure: brokenHeart,
  swap: trade,
  passage: woodenDoor,
  map: treasureMap,
  pass: nextButton,
};

export const PLACE_ICONS: Partial<Record<PlaceId, string>> = {
  hogwarts: castle,
  "great-hall": meal,
  library: bookshelf,
  "restricted-section": blackBook,
  office: feather,
  "snape-store": roundPotion,
  infirmary: hospitalCross,
  requirement: woodenDoor,
  chamber: snake,
  hagrid: hut,
  willow: willowTree,
  forest: pineTree,
  boathouse: sailboat,
  lake: seaSerpent,
  "leaky-cauldron": cauldron,
  flourish: bookshelf,
  gringotts: greekTemple,
  borgin: deathSkull,
  ollivander: crystalWand,
  honeydukes: wrappedSweet,
  "hogs-head": boar,
  shack: ghost,
  vault: twoCoins,
  ministry: capitol,
  prophecies: crystalBall,
  grimmauld: familyHouse,
  manor: castle,
  hollow: church,
  cave: caveEntrance,
  graveyard: tombstone,
};
