import type { JSX } from "preact";
import { Chapter } from "#client/tabletop/rules-page.tsx";
import { optionsOf } from "#shared/engine/presets.ts";
import { MAGIC_IDS } from "#shared/games/hogwarts/core/cards.ts";
import { PAWN_IDS } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import {
  HORCRUXES,
  RITUAL,
  STONE,
  WAND,
  WEAPONS,
} from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { voldemort } from "#shared/games/hogwarts/voldemort/index.ts";
import { hasReturned, isHero } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { turnOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import type { View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { CardFace } from "../core/card.tsx";
import { SheetCard } from "../core/sheet-card.tsx";
import { faceOf } from "./faces.ts";
import { DodgeKey } from "./fight.tsx";
import { rulesWords } from "./words/rules.ts";

const CHAPTERS = rulesWords.of("rules");

const HOUSE_RULES = rulesWords.of("houseRules");
const READINGS = rulesWords.of("readings");

type ChapterId = keyof typeof CHAPTERS.value;

function chapterFor(view: View): ChapterId {
  switch (view.phase.type) {
    case "choose":
      return "goal";
    case "fight":
      return "fights";
    case "post":
    case "hide":
      return "rebirth";
    case "final":
    case "over":
      return "meeting";
    case "walk":
      return "moving";
    default:
      return isHero(turnOf(view)) ? "horcruxes" : hasReturned(view) ? "rebirth" : "ritual";
  }
}

function spread(
  things: readonly Parameters<typeof faceOf>[0][],
  size: "small" | "full",
): JSX.Element {
  return (
    <div class="hw-spread">
      {things.map((thing) => (
        <CardFace key={thing} face={faceOf(thing)} size={size} />
      ))}
    </div>
  );
}

export function Rules({ view }: { view: View | null }): JSX.Element {
  const options = view?.options ?? optionsOf(voldemort);
  // With three heroes, there is no head start to give.
  const house = ([options.allHeroes ? "allHeroes" : "headStart", "countdowns"] as const).flatMap(
    (rule) => (options[rule] ? HOUSE_RULES.value[rule] : []),
  );
  const added: Partial<Record<ChapterId, string[]>> = {
    ...READINGS.value[options.corrected ? "corrected" : "plain"],
    house,
  };
  const chapter = (id: ChapterId, figure?: JSX.Element): JSX.Element => {
    const common: { title: string; points?: string[] } = CHAPTERS.value[id];
    const points = [...(common.points ?? []), ...(added[id] ?? [])];
    return (
      <Chapter
        {...common}
        points={points.length > 0 ? points : undefined}
        current={view !== null && chapterFor(view) === id}
      >
        {figure}
      </Chapter>
    );
  };
  return (
    <>
      {chapter("goal")}
      {chapter("moving")}
      {chapter("ritual", spread(RITUAL, "small"))}
      {chapter("horcruxes", spread([...WEAPONS, ...HORCRUXES], "small"))}
      {chapter("rebirth", spread([STONE, WAND], "full"))}
      {chapter("fights", <DodgeKey />)}
      {chapter("meeting")}
      {house.length > 0 && chapter("house")}
      {chapter("rulings")}
      {chapter(
        "sheets",
        <div class="hw-spread">
          {PAWN_IDS.map((sheet) => (
            <SheetCard bookless key={sheet} sheet={sheet} />
          ))}
        </div>,
      )}
      {chapter("cards", spread(MAGIC_IDS, "full"))}
    </>
  );
}
