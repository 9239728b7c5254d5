import type { Ending, Scene } from "#client/tabletop/game-client.ts";
import { listOf } from "#client/ui/phrasing.ts";
import type { Outcome } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import { hasDiploma } from "#shared/games/spell-master/rounds.ts";
import { totalOf } from "#shared/games/spell-master/scoring.ts";
import type { SpellMaster } from "#shared/games/spell-master/shapes.ts";
import { storyWords } from "../words/story.ts";
import { amounts, signed } from "./names.ts";

const closing = storyWords.of("ending");

export function ending({ view, names }: Scene<SpellMaster>, { reason }: Outcome): Ending {
  const text = closing.value;
  const { wizards } = view;
  const graduates = names.filter((_, seat) => hasDiploma(at(wizards, seat)));
  const otherwise = reason === "nine_rounds" ? text.nine_rounds : text.resigned;
  const ranked = range(wizards.length).sort(
    (one, other) => totalOf(at(wizards, other)) - totalOf(at(wizards, one)),
  );
  return {
    why: reason === "six_spells" ? text.diploma(listOf(graduates)) : otherwise,
    lines: ranked.map((seat) => {
      const wizard = at(wizards, seat);
      const { honours } = wizard;
      const points = { ...wizard.points, exams: wizard.points.exams - honours, honours };
      const parts = (["exams", "honours", "duels", "penalties"] as const)
        .filter((source) => source === "exams" || points[source] !== 0)
        .map((source) => `${text[source]}\u00a0${signed(points[source])}`);
      const label = `${at(names, seat)} (${parts.join(", ")})`;
      return { label, value: amounts.value.points(totalOf(wizard)) };
    }),
  };
}
