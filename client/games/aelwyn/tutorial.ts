import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { healingOffer } from "#shared/games/aelwyn/healing.ts";
import { aelwyn } from "#shared/games/aelwyn/index.ts";
import { heroOf } from "#shared/games/aelwyn/party.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import { sensibleShares } from "#shared/games/aelwyn/shares.ts";
import { tutorialWords } from "./words/tutorial.ts";

type Task = Omit<Lesson<Aelwyn>, "text">;

const MAIN_BUTTON = ".tt-actions > .primary";
const REST_BUTTON = ".tt-actions > .rest";
const pillar = (name: string): string => `[data-pillar="${name}"]`;
const sheet = (hero: string): string => `[data-hero="${hero}"]`;

const lesson = (text: Lesson["text"], task: Task): Lesson<Aelwyn> => ({ text, ...task });

function rollAndPlace(face: number, hex: number): Task {
  return {
    point: [MAIN_BUTTON, `.lit[data-hex="${hex}"]`],
    dice: [face],
    move: ({ phase }) => (phase.type === "roll" ? { type: "roll" } : { type: "place", hex }),
    until: ({ phase }) => phase.type !== "place",
  };
}

/** `rocks` are places in the bag, from 1: red first, then yellow, then black. */
function wave(foes: number, ...rocks: number[]): Task {
  const dice = [Math.floor(foes / 10) + 1, (foes % 10) + 1, ...rocks];
  return { point: [MAIN_BUTTON], dice, move: () => ({ type: "wave" }) };
}

export const tutorial: Tutorial<Aelwyn> = {
  options: optionsOf(aelwyn),
  seats: 1,
  // The blind throw of this seed strikes the Berserk pillar, and stops on no hexagon.
  seed: "tower 204",
  arrange(state) {
    state.waiting = ["tank", "healer", "thief"];
    state.heroes = state.waiting.map((id) => heroOf(state, id));
    heroOf(state, "tank").life = 5;
    heroOf(state, "healer").life = 5;
    state.black.silence = "sealed";
  },
  lessons: [
    lesson(tutorialWords.of("heroesWinTogether"), { point: [pillar("silence")] }),
    lesson(tutorialWords.of("roundEveryHero"), {
      point: [MAIN_BUTTON],
      dice: [9],
      move: () => ({ type: "roll" }),
    }),
    lesson(tutorialWords.of("hexagonSaysWhat"), {
      point: ['[data-hex="4"]'],
      move: () => ({ type: "place", hex: 4 }),
    }),
    lesson(tutorialWords.of("rollHealerGo"), rollAndPlace(4, 8)),
    lesson(tutorialWords.of("rocksChestsEvery"), rollAndPlace(10, 18)),
    lesson(tutorialWords.of("spiritsComeThem"), wave(52, 1, 3)),
    lesson(tutorialWords.of("damageComingTank"), {
      point: [sheet("healer")],
      move: () => ({ type: "shield", hero: "healer" }),
    }),
    lesson(tutorialWords.of("damageAlsoCracks"), { point: [pillar("nw")] }),
    lesson(tutorialWords.of("healerPointsItself"), {
      point: [MAIN_BUTTON],
      move: (view) => ({ type: "heal", shares: sensibleShares(healingOffer(view)) }),
    }),
    lesson(tutorialWords.of("redRockSeal"), {
      point: [pillar("demon")],
      move: () => ({ type: "seal", pillar: "demon" }),
    }),
    lesson(tutorialWords.of("yellowRockGuards"), {
      point: [pillar("nw")],
      dice: [3],
      move: () => ({ type: "guard", pillar: "nw" }),
    }),
    lesson(tutorialWords.of("roundAlwaysBrings"), { point: [sheet("tank")] }),
    lesson(tutorialWords.of("bewareDieThrown"), {
      point: [MAIN_BUTTON],
      dice: [1, 3],
      move: () => ({ type: "roll" }),
    }),
    lesson(tutorialWords.of("struckOpenBlack"), { point: [pillar("berserk")] }),
    lesson(
      tutorialWords.of("noHeroTakes"),
      // The possessed Tank then rolls by itself.
      { ...rollAndPlace(10, 3), dice: [10, 7] },
    ),
    lesson(tutorialWords.of("tankWouldNot"), wave(8, 1)),
    lesson(tutorialWords.of("whatLuckHealer"), {
      point: [".tt-actions > .cure", `.lit${sheet("tank")}`],
      move: () => ({ type: "cure", hero: "tank" }),
    }),
    lesson(tutorialWords.of("anotherRedRock"), {
      point: [pillar("berserk")],
      move: () => ({ type: "seal", pillar: "berserk" }),
    }),
    lesson(tutorialWords.of("redRockLeft"), { point: [".ael-bag"] }),
    lesson(tutorialWords.of("thiefWallsWill"), rollAndPlace(11, 18)),
    lesson(tutorialWords.of("pointsOpenTwo"), rollAndPlace(8, 16)),
    lesson(tutorialWords.of("heroWhoRests"), {
      point: [REST_BUTTON],
      move: () => ({ type: "rest" }),
    }),
    lesson(tutorialWords.of("noAttackTower"), wave(64, 2, 1, 1)),
  ],
};
