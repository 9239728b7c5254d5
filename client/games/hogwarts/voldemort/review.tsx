import type { ComponentChildren, JSX } from "preact";
import { Die } from "#client/tabletop/die.tsx";
import type { Feat, Review } from "#client/tabletop/review.ts";
import { melody } from "#client/ui/synth.ts";
import type { PawnId } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import { HORCRUXES, RITUAL, STONE, WAND } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import type { Event } from "#shared/games/hogwarts/voldemort/events.ts";
import { VICTORS } from "#shared/games/hogwarts/voldemort/meeting.ts";
import { findPawn, hasReturned, type Side } from "#shared/games/hogwarts/voldemort/pawns.ts";
import type { Return, View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { CONTROLS, SIGNS } from "../core/icons.ts";
import { Showdown } from "../core/showdown.tsx";
import { ObjectToken } from "../core/token.tsx";
import { DARK_DIE } from "./faces.ts";
import { SIDES } from "./narration/position.ts";
import { reviewWords } from "./words/review.ts";

const MEASURE = reviewWords.of("measure");
const FEATS = reviewWords.of("feats");

const COLOURS: Record<Side, string> = { heroes: "#d0442f", dark: "#2a9a62" };

/** The share of its errands that a side has run: the Horcruxes and the Stone, or the ritual and the Wand. */
function progress(view: View, side: Side): number {
  const tokensOf = (sheet: PawnId): string[] => findPawn(view, sheet)?.tokens ?? [];
  if (view.phase.type === "choose") return 0;
  if (side === "heroes") {
    const destroyed = HORCRUXES.length - view.horcruxes.length;
    return (destroyed + Number(tokensOf("harry").includes(STONE))) / (HORCRUXES.length + 1);
  }
  const gathered = RITUAL.filter((token) => tokensOf("pettigrew").includes(token)).length;
  const ritual = hasReturned(view) ? RITUAL.length + 1 : gathered;
  return (ritual + Number(tokensOf("voldemort").includes(WAND))) / (RITUAL.length + 2);
}

function feat(
  name: keyof typeof FEATS.value,
  icon: string,
  deedIn: (event: Event) => [PawnId, number] | false,
): Feat<Return> {
  return {
    icon,
    says: (total) => FEATS.value[name](total),
    credit(event, before) {
      const deed = deedIn(event);
      const pawn = deed && findPawn(before, deed[0]);
      return deed && pawn ? [pawn.seat, deed[1]] : null;
    },
  };
}

/** The last dice, or the Hallow that won without them. */
function Climax({ event }: { event: Event }): JSX.Element | null {
  const between = (harryWins: boolean, what: ComponentChildren): JSX.Element => (
    <Showdown
      winners={[harryWins ? "harry" : "voldemort"]}
      loser={harryWins ? "voldemort" : "harry"}
    >
      {what}
    </Showdown>
  );
  if (event.type === "met") {
    const harryWins = VICTORS[event.verdict] === "heroes";
    return between(harryWins, <ObjectToken object={harryWins ? STONE : WAND} />);
  }
  if (event.type !== "dueled" || event.against === null) return null;
  const harryWins = event.die > event.against;
  const dice = [
    <Die key="harry" value={event.die} />,
    <Die key="voldemort" value={event.against} {...DARK_DIE} />,
  ];
  return between(harryWins, harryWins ? dice : dice.toReversed());
}

export const review: Review<Return> = {
  measure: () => MEASURE.value,
  readings: ({ view }) =>
    (["heroes", "dark"] as const).map((side) => ({
      name: SIDES.value[side],
      value: Math.round(100 * progress(view, side)),
      colour: COLOURS[side],
    })),
  feats: [
    feat(
      "horcruxes",
      SIGNS.dark,
      (event) => event.type === "struck" && [event.pawn, Number(event.destroyed)],
    ),
    feat("fights", SIGNS.duel, (event) => event.type === "fell" && [event.to, 1]),
    feat("tokens", SIGNS.search, (event) => event.type === "took" && [event.pawn, 1]),
    feat(
      "damage",
      SIGNS.attack,
      (event) => event.type === "attacked" && [event.pawn, event.damage],
    ),
    feat("gifts", CONTROLS.swap, (event) => event.type === "gave" && [event.pawn, 1]),
    feat(
      "steps",
      SIGNS.start,
      (event) => event.type === "walked" && [event.pawn, event.way.length],
    ),
  ],
  isClimax: (event) =>
    event.type === "met"
      ? Boolean(VICTORS[event.verdict])
      : event.type === "dueled" && event.against !== null && event.against !== event.die,
  Climax,
  tunes: {
    won: melody("brass", 0.17, [2, 5, 9, null, 7, 11, 14, 18]),
    lost: melody("flute", 0.27, [10, 9, 5, 6, 2]),
  },
};
