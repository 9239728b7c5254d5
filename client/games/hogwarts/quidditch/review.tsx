import type { JSX } from "preact";
import type { Scene } from "#client/tabletop/game-client.ts";
import type { Feat, Review } from "#client/tabletop/review.ts";
import { melody } from "#client/ui/synth.ts";
import { at } from "#shared/engine/list.ts";
import { sideOf } from "#shared/games/hogwarts/quidditch/match.ts";
import { rival, type Side } from "#shared/games/hogwarts/quidditch/pitch.ts";
import type { Quidditch } from "#shared/games/hogwarts/quidditch/shapes.ts";
import wings from "~icons/game-icons/angel-wings";
import hoop from "~icons/game-icons/archery-target";
import comet from "~icons/game-icons/comet-spark";
import gloves from "~icons/game-icons/gloves";
import grab from "~icons/game-icons/grab";
import broom from "~icons/game-icons/magic-broom";
import { Catch, Shot } from "./pitch/close-ups.tsx";
import { SIDES } from "./pitch/turf.tsx";
import { reviewWords } from "./words/review.ts";

type Event = Quidditch["event"];

const feats = reviewWords.of("feats");

function feat(
  name: keyof typeof feats.value,
  icon: string,
  deed: (event: Event) => [side: Side, amount: number] | false,
): Feat<Quidditch> {
  return {
    icon,
    credit: (event) => deed(event) || null,
    says: (total) => feats.value[name](total),
  };
}

/** The catch or, if a side resigned, the last shot. */
function Climax({ event, scene }: { event: Event; scene: Scene<Quidditch> }): JSX.Element | null {
  const { match } = scene.view;
  if (!match) return null;
  if (event.type === "matchShot") return <Shot teams={match} shot={event} />;
  return event.type === "matchWon" ? <Catch teams={match} side={event.side} /> : null;
}

export const review: Review<Quidditch> = {
  measure: () => reviewWords.value.measure,
  readings: ({ view: { match }, names }) =>
    SIDES.map((seat) => ({
      name: at(names, seat),
      value: match ? match.goals[seat] + match.seekers[seat] : 0,
      seat,
    })),
  score: ({ view: { match } }, seat) => match?.seekers[seat] ?? 0,
  feats: [
    feat("snitch", wings, (event) => event.type === "matchWon" && [event.side, 1]),
    feat(
      "goals",
      hoop,
      (event) => event.type === "matchShot" && event.goal && [sideOf(event.piece), 1],
    ),
    feat(
      "saves",
      gloves,
      (event) => event.type === "matchShot" && !event.goal && [rival(sideOf(event.piece)), 1],
    ),
    feat(
      "knockOuts",
      comet,
      (event) => event.type === "matchDodge" && event.out && [rival(sideOf(event.piece)), 1],
    ),
    feat("steals", grab, (event) => event.type === "matchStole" && [sideOf(event.piece), 1]),
    feat("flown", broom, (event) => {
      if (event.type === "matchDashed") return [event.side, event.dice[0] + event.dice[1]];
      return event.type === "matchFlew" && [sideOf(event.piece), event.path.length - 1];
    }),
  ],
  isClimax: ({ type }) => type === "matchShot" || type === "matchWon",
  Climax,
  tunes: {
    won: melody("brass", 0.13, [12, null, 12, 14, 17, null, 14, 17, 21, 24]),
    lost: melody("brass", 0.24, [12, 9, 10, 7, 5]),
  },
};
