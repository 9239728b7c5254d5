import type { Picture } from "#shared/protocol/aliases.ts";
import owl from "~icons/game-icons/barn-owl";
import butterfly from "~icons/game-icons/butterfly";
import cat from "~icons/game-icons/cat";
import crab from "~icons/game-icons/crab";
import dolphin from "~icons/game-icons/dolphin";
import duck from "~icons/game-icons/duck";
import fox from "~icons/game-icons/fox-head";
import hedgehog from "~icons/game-icons/hedgehog";
import horse from "~icons/game-icons/horse-head";
import kangaroo from "~icons/game-icons/kangaroo";
import lion from "~icons/game-icons/lion";
import octopus from "~icons/game-icons/octopus";
import panda from "~icons/game-icons/panda";
import penguin from "~icons/game-icons/penguin";
import rabbit from "~icons/game-icons/rabbit-head";
import squirrel from "~icons/game-icons/squirrel";
import turtle from "~icons/game-icons/turtle";
import wolf from "~icons/game-icons/wolf-head";

const SHAPES: Record<Picture, string> = {
  fox,
  owl,
  rabbit,
  panda,
  hedgehog,
  turtle,
  dolphin,
  penguin,
  squirrel,
  cat,
  lion,
  octopus,
  butterfly,
  wolf,
  horse,
  duck,
  crab,
  kangaroo,
};

/** Undefined for what is no picture of ours, such as one in a record from a later release. */
export function pictureShape(id: string | null | undefined): string | undefined {
  return id && Object.hasOwn(SHAPES, id) ? SHAPES[id as Picture] : undefined;
}
