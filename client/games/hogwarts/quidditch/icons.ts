import type { QuidditchCard } from "#shared/games/hogwarts/quidditch/content/cards.ts";
import type { House } from "#shared/games/hogwarts/quidditch/content/houses.ts";
import badger from "~icons/game-icons/badger";
import cometSpark from "~icons/game-icons/comet-spark";
import falling from "~icons/game-icons/falling";
import fireDash from "~icons/game-icons/fire-dash";
import fog from "~icons/game-icons/fog";
import lion from "~icons/game-icons/lion";
import magicBroom from "~icons/game-icons/magic-broom";
import magicSwirl from "~icons/game-icons/magic-swirl";
import raven from "~icons/game-icons/raven";
import snake from "~icons/game-icons/snake";
import sprint from "~icons/game-icons/sprint";
import windSlap from "~icons/game-icons/wind-slap";
import witchFlight from "~icons/game-icons/witch-flight";

export const EMBLEMS: Record<House, string> = {
  gryffindor: lion,
  hufflepuff: badger,
  ravenclaw: raven,
  slytherin: snake,
};

export const CARD_ICONS: Record<QuidditchCard, string> = {
  firebolt: fireDash,
  "wronski-feint": falling,
  confundus: magicSwirl,
  nimbus: magicBroom,
  tailwind: windSlap,
  "steep-dive": witchFlight,
  "rogue-bludger": cometSpark,
  "thick-fog": fog,
  "shoulder-barge": sprint,
};
