import { GOALS, type Options } from "#shared/games/hogwarts/year/options.ts";
import { rulesWords } from "../words/rules.ts";

const RULES_TEXT = rulesWords.of("rulesText");

export type Topic = "moving" | "fights" | "adult" | "teams";

/** By chapter, with and without the option `corrected`. */
const READINGS = rulesWords.of("readings");
const words = rulesWords.of("tableRules");

const HOUSE_RULES = ["evenChances", "lifeLimit", "lenient"] as const;

interface ChapterText {
  title: string;
  text?: string[];
  points?: string[];
}

/** The chapters that depend on a table's options. `house` has no points if no house rule is on. */
export function chaptersFor(options: Options): Record<Topic | "goal" | "house", ChapterText> {
  const text = words.value;
  const rules = RULES_TEXT.value;
  const reading = READINGS.value[options.corrected ? "close" : "loose"];
  const read = (topic: Topic): ChapterText => ({
    ...rules[topic],
    points: [...rules[topic].points, ...reading[topic]],
  });
  const houseRules = { ...text, evenChances: text.evenChances(options) };
  const { missions, points } = GOALS[options.length];
  return {
    goal: { ...rules.goal, text: [text.end(missions, points), ...rules.goal.text] },
    house: {
      title: text.house,
      text: [text.note],
      points: HOUSE_RULES.filter((name) => options[name]).map((name) => houseRules[name]),
    },
    moving: read("moving"),
    fights: read("fights"),
    adult: read("adult"),
    teams: read("teams"),
  };
}
