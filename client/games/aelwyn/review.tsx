import type { JSX } from "preact";
import type { Feat, Review } from "#client/tabletop/review.ts";
import { melody } from "#client/ui/synth.ts";
import { sum } from "#shared/engine/list.ts";
import { upright } from "#shared/games/aelwyn/chests.ts";
import { FULL_LIFE, type HeroId } from "#shared/games/aelwyn/content/heroes.ts";
import { pointsOf, type Totals } from "#shared/games/aelwyn/dice.ts";
import type { Event } from "#shared/games/aelwyn/events.ts";
import { supposing } from "#shared/games/aelwyn/hexagons.ts";
import { decider, heroOf } from "#shared/games/aelwyn/party.ts";
import type { Aelwyn, View } from "#shared/games/aelwyn/shapes.ts";
import blindfold from "~icons/game-icons/blindfold";
import gem from "~icons/game-icons/cut-diamond";
import tower from "~icons/game-icons/white-tower";
import { TOTAL_ART, TOTALS } from "./art.ts";
import { FoePortrait, Portrait, Rocks } from "./pieces.tsx";
import { reviewWords } from "./words/review.ts";

const feats = reviewWords.of("feats");

type Deed = (event: Event, before: View) => [hero: HeroId | null, amount: number] | false;

/** A hero's deeds are its player's. */
function feat(name: keyof typeof feats.value, icon: string, deed: Deed): Feat<Aelwyn> {
  return {
    icon,
    credit(event, before) {
      const [hero, amount = 0] = deed(event, before) || [];
      const seat = before.heroes.find(({ id }) => id === hero)?.seat;
      return seat === undefined ? null : [seat, amount];
    },
    says: (total) => feats.value[name](total),
  };
}

/** What a die adds to one of the round's totals as it is put down. */
const addedTo =
  (total: keyof Totals): Deed =>
  (event, before) => {
    if (event.type !== "placed" && event.type !== "teleported") return false;
    const after = supposing(before, heroOf(before, event.hero), {
      face: event.face,
      at: event.hex,
    });
    return [event.hero, pointsOf(after, heroOf(after, event.hero))[total]];
  };

const TURNS: Event["type"][] = ["rolled", "rested", "teleported"];
const BLOWS: Event["type"][] = [
  "sealed",
  "knocked_out",
  "crumbled",
  "sacrificed",
  "struck",
  "wave",
];

/** The last seal, the hero who fell last, or the spirits. */
function Climax({ event }: { event: Event }): JSX.Element {
  const sealed = event.type === "sealed";
  return (
    <span class="ael-climax">
      {event.type === "knocked_out" && <Portrait hero={event.hero} />}
      <FoePortrait foe={sealed ? event.pillar : "spirit"} />
      {sealed && <Rocks rocks={["red"]} />}
    </span>
  );
}

export const review: Review<Aelwyn> = {
  measure: () => reviewWords.value.measure,
  readings({ view }) {
    const { sealed, standing, life } = reviewWords.value.lines;
    const seals = Object.values(view.black).filter((status) => status === "sealed");
    const lives = view.heroes.map((hero) => hero.life);
    const mean = lives.length > 0 ? sum(lives) / lives.length : FULL_LIFE;
    return [
      { name: sealed, value: seals.length, colour: "#c2372c" },
      { name: standing, value: upright(view).length, colour: "#575f6e" },
      { name: life, value: Math.round(mean), colour: "#1d7a46" },
    ];
  },
  feats: [
    feat("seals", gem, ({ type }, before) => type === "sealed" && [decider(before), 1]),
    ...TOTALS.map((total) => feat(total, TOTAL_ART[total].icon, addedTo(total))),
    feat("throws", blindfold, (event) => event.type === "thrown" && [event.hero, 1]),
    feat(
      "turns",
      tower,
      (event) => TURNS.includes(event.type) && "hero" in event && [event.hero, 1],
    ),
  ],
  isClimax: ({ type }) => BLOWS.includes(type),
  Climax,
  tunes: {
    won: melody("brass", 0.17, [2, 9, 7, 9, 14, null, 16, 18]),
    lost: melody("flute", 0.26, [14, 10, 9, 3, 2]),
  },
};
