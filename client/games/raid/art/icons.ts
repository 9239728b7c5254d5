import type { Cheer } from "#shared/games/raid/content/decks.ts";
import type { PloyKind } from "#shared/games/raid/content/ploys.ts";
import type { PokemonType } from "#shared/games/raid/effects/card.ts";
import allSeeingEye from "~icons/game-icons/all-seeing-eye";
import armadilloTail from "~icons/game-icons/armadillo-tail";
import bite from "~icons/game-icons/bestial-fangs";
import biceps from "~icons/game-icons/biceps";
import blast from "~icons/game-icons/bright-explosion";
import bullseye from "~icons/game-icons/bullseye";
import claws from "~icons/game-icons/claw-slashes";
import cog from "~icons/game-icons/cog";
import swap from "~icons/game-icons/cycle";
import dragonHead from "~icons/game-icons/dragon-head";
import drop from "~icons/game-icons/drop";
import eclipse from "~icons/game-icons/eclipse";
import fairyWand from "~icons/game-icons/fairy-wand";
import fist from "~icons/game-icons/fist";
import flame from "~icons/game-icons/flame";
import healing from "~icons/game-icons/healing";
import heartPlus from "~icons/game-icons/heart-plus";
import megaphone from "~icons/game-icons/megaphone";
import moon from "~icons/game-icons/moon";
import nightSleep from "~icons/game-icons/night-sleep";
import oakLeaf from "~icons/game-icons/oak-leaf";
import powerLightning from "~icons/game-icons/power-lightning";
import quicksand from "~icons/game-icons/quicksand";
import roundStar from "~icons/game-icons/round-star";
import sleepy from "~icons/game-icons/sleepy";
import bomb from "~icons/game-icons/sparky-bomb";
import spikes from "~icons/game-icons/spikes";
import tornado from "~icons/game-icons/tornado";
import dunk from "~icons/game-icons/wide-arrow-dunk";

export const TYPE_ICONS: Record<PokemonType, string> = {
  grass: oakLeaf,
  fire: flame,
  water: drop,
  lightning: powerLightning,
  psychic: allSeeingEye,
  fighting: fist,
  darkness: moon,
  metal: cog,
  fairy: fairyWand,
  dragon: dragonHead,
  colorless: roundStar,
};

export const CHEER_ICONS: Record<Cheer, string> = {
  double: biceps,
  healAll: healing,
  healOne: heartPlus,
  calm: nightSleep,
  boost: megaphone,
};

export const PLOY_ICONS: Record<PloyKind, string> = {
  aim: bullseye,
  sweep: tornado,
  lowBlow: dunk,
  windUp: bomb,
  spikes,
  shell: armadilloTail,
  doze: sleepy,
  quicksand,
  eclipse,
};

export const bossAttackIcon = (attack: number): string => [claws, bite][attack] ?? blast;

export const SWAP_ICON = swap;
