import type { JSX } from "preact";
import type { Scene } from "#client/tabletop/game-client.ts";
import type { Feat, Review } from "#client/tabletop/review.ts";
import { seatColour } from "#client/ui/seat-badge.tsx";
import { melody } from "#client/ui/synth.ts";
import { at } from "#shared/engine/list.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import type { Event } from "#shared/games/harmone/events.ts";
import { other } from "#shared/games/harmone/field.ts";
import type { Harmone } from "#shared/games/harmone/shapes.ts";
import { Picture } from "./cards/picture.tsx";
import { SIGNS, Sign } from "./cards/sign.tsx";
import { reviewWords } from "./words/review.ts";
import "./review.css";

const words = reviewWords.of("review");

/** One for each event of a type, to the seat that the event is about. */
const each =
  (type: Event["type"]): Feat<Harmone>["credit"] =>
  (event) =>
    event.type === type ? [event.seat, 1] : null;

const feats: Feat<Harmone>[] = [
  { icon: SIGNS.laurelsTrophy, credit: each("scored"), says: (total) => words.value.scored(total) },
  {
    icon: SIGNS.crossedSwords,
    credit: ({ type, seat }) => (type === "eliminated" ? [other(seat), 1] : null),
    says: (total) => words.value.eliminated(total),
  },
  {
    icon: SIGNS.shield,
    credit: (event) => (event.type === "parried" ? [event.seat, event.amount] : null),
    says: (total) => words.value.parried(total),
  },
  { icon: SIGNS.cardPlay, credit: each("played"), says: (total) => words.value.played(total) },
  { icon: SIGNS.run, credit: each("moved"), says: (total) => words.value.moved(total) },
  { icon: SIGNS.hourglass, credit: each("turn"), says: (total) => words.value.turns(total) },
];

function Climax({ event, scene }: { event: Event; scene: Scene<Harmone> }): JSX.Element | null {
  if (!("card" in event && event.card)) return null;
  return (
    <span class="harmone-climax" style={{ "--clan": seatColour(event.seat) }}>
      <Picture set={catalogueOf(scene.view.options).set} id={event.card} />
      <Sign name={event.type === "scored" ? "laurelsTrophy" : "brokenSkull"} />
    </span>
  );
}

export const review: Review<Harmone> = {
  measure: () => words.value.measure,
  readings: ({ view, names }) =>
    view.sides.map(({ victories }, seat) => ({
      name: at(names, seat),
      value: victories.length,
      seat,
    })),
  score: ({ view }, seat) => at(view.sides, seat).victories.length,
  feats,
  isClimax: ({ type }) => type === "scored" || type === "eliminated",
  Climax,
  tunes: {
    won: melody("brass", 0.14, [2, 7, 7, 9, 11, null, 9, 11, 14, null, 19]),
    lost: melody("flute", 0.24, [10, 9, 7, null, 3, 2]),
  },
};
