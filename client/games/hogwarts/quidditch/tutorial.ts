import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import { remove } from "#shared/engine/list.ts";
import type { QuidditchCard } from "#shared/games/hogwarts/quidditch/content/cards.ts";
import { usualLineUp } from "#shared/games/hogwarts/quidditch/line-up.ts";
import type { Piece } from "#shared/games/hogwarts/quidditch/match.ts";
import type { MatchMove } from "#shared/games/hogwarts/quidditch/move.ts";
import { squareAt } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { lineUp } from "#shared/games/hogwarts/quidditch/setup.ts";
import type { Quidditch } from "#shared/games/hogwarts/quidditch/shapes.ts";
import { teacher } from "../core/lesson.ts";
import { tapsOf } from "./pitch/taps.ts";
import { tutorialWords } from "./words/tutorial.ts";

type Gesture = Pick<Lesson<Quidditch>, "move" | "point">;

const [BEATER, CENTRE, WINGER, THEIR_CHASER] = [1, 3, 4, 11];

const gesture = (move: MatchMove): Gesture => ({ move: () => move, point: tapsOf(move) });
const flight = (type: "fly" | "steal", piece: Piece, row: number, column: number): Gesture =>
  gesture({ type, piece, to: squareAt(row, column) });
const button = (type: "shoot" | "rest" | "dash"): Gesture => gesture({ type });
const boost = (card: QuidditchCard): Gesture => gesture({ type: "boost", card });

const teach = teacher<Quidditch>();

export const tutorial: Tutorial<Quidditch> = {
  options: { corrected: true },
  seats: 2,
  seed: "first match",
  arrange(state) {
    state.houses = ["gryffindor", "slytherin"];
    state.match = { ...lineUp(["gryffindor", "slytherin"]), phase: { type: "lineUp" } };
    for (const card of ["confundus", "firebolt"] as const) {
      remove(state.pile, card);
      state.pile.push(card);
    }
  },
  lessons: [
    teach(tutorialWords.of("playRedTeam"), { point: [".q-team"] }),
    teach(
      tutorialWords.of("beforeMatchMay"),
      gesture({ type: "lineUp", squares: usualLineUp(0) }),
      { dice: [6, 2, 4, 6] },
    ),
    teach(tutorialWords.of("twoDiceGive"), { point: [".q-dice"] }),
    teach(tutorialWords.of("onlyChasersCarry"), flight("fly", CENTRE, 4, 2)),
    teach(tutorialWords.of("flyPaleLine"), flight("fly", CENTRE, 7, 1)),
    teach(tutorialWords.of("shootRollDie"), button("shoot"), { dice: [5, 2] }),
    teach(tutorialWords.of("goalGoalDraws"), { point: [".tt-hand .tt-card"] }),
    teach(tutorialWords.of("beatersBatKnock"), flight("fly", BEATER, 2, 0)),
    teach(tutorialWords.of("aimTheirChaser"), gesture({ type: "beat", direction: "up" }), {
      dice: [3, 2],
    }),
    teach(tutorialWords.of("outNeedNot"), button("rest"), {
      dice: [1, 3, 6, 5],
      replies: [
        { type: "pass", piece: THEIR_CHASER },
        { type: "fly", piece: THEIR_CHASER, to: squareAt(5, 3) },
      ],
    }),
    teach(tutorialWords.of("stealQuaffleTap"), flight("steal", WINGER, 6, 3)),
    teach(tutorialWords.of("passCostsAction"), gesture({ type: "pass", piece: CENTRE })),
    teach(tutorialWords.of("shootAgainSecond"), button("shoot"), { dice: [6, 4] }),
    teach(tutorialWords.of("seekersRaceRound"), button("dash"), { dice: [4, 5] }),
    teach(tutorialWords.of("afterRollMay"), boost("firebolt"), { dice: [6, 6] }),
    teach(tutorialWords.of("theyRightBehind"), button("dash"), {
      dice: [3, 3],
    }),
    teach(tutorialWords.of("someCardsPush"), boost("confundus"), { dice: [5, 6] }),
    teach(tutorialWords.of("fiveSquaresGo"), button("dash"), { dice: [2, 4] }),
  ],
};
