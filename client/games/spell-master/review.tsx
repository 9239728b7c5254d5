import type { JSX } from "preact";
import type { Scene } from "#client/tabletop/game-client.ts";
import type { Feat, Review } from "#client/tabletop/review.ts";
import { melody } from "#client/ui/synth.ts";
import { at } from "#shared/engine/list.ts";
import type { Event } from "#shared/games/spell-master/events.ts";
import { yearsAlong } from "#shared/games/spell-master/paths.ts";
import { totalOf } from "#shared/games/spell-master/scoring.ts";
import type { SpellMaster } from "#shared/games/spell-master/shapes.ts";
import medal from "~icons/game-icons/ribbon-medal";
import { SpellCard } from "./cards/spell-card.tsx";
import { book, boot, hourglass, star, tick, wand } from "./icons.ts";
import { reviewWords } from "./words/review.ts";

const feats = reviewWords.of("feats");

/** `worth` is what an event earns for the seat that it names. */
function feat(
  name: keyof typeof feats.value,
  icon: string,
  worth: (event: Event) => number | false,
): Feat<SpellMaster> {
  return {
    icon,
    credit: (event) => ("seat" in event ? [event.seat, worth(event) || 0] : null),
    says: (total) => feats.value[name](total),
  };
}

const isPass = (event: Event): boolean => event.type === "marked" && event.points >= 2;

/** The card of the last exam that was passed, or duel that was won. */
function Climax({ event, scene }: { event: Event; scene: Scene<SpellMaster> }): JSX.Element | null {
  const report = "seat" in event && at(scene.view.wizards, event.seat).report;
  return report ? <SpellCard id={report.spell} small /> : null;
}

export const review: Review<SpellMaster> = {
  measure: () => reviewWords.value.measure,
  readings: ({ view, names }) =>
    view.wizards.map((wizard, seat) => ({ name: at(names, seat), value: totalOf(wizard), seat })),
  score: ({ view }, seat) => totalOf(at(view.wizards, seat)),
  feats: [
    feat("honours", medal, (event) => event.type === "marked" && (event.honours ?? 0)),
    feat("duels", wand, ({ type }) => type === "duelWon" && 1),
    feat(
      "flawless",
      tick,
      (event) => event.type === "marked" && event.grade === "outstanding" && 1,
    ),
    feat(
      "advanced",
      star,
      (event) => isPass(event) && "tier" in event && event.tier === "advanced" && 1,
    ),
    feat("exams", book, (event) => event.type === "marked" && Math.max(0, event.points)),
    feat("years", hourglass, (event) => event.type === "walked" && yearsAlong(event.path)),
    feat("turns", boot, ({ type }) => (type === "endedTurn" || type === "handedIn") && 1),
  ],
  isClimax: (event) => event.type === "duelWon" || isPass(event),
  Climax,
  tunes: {
    won: melody("bell", 0.15, [7, 12, 14, 19, 16, 21, 23, 24]),
    lost: melody("harp", 0.22, [16, 14, 11, 12, 9]),
  },
};
