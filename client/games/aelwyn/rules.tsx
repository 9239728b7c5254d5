import type { JSX } from "preact";
import { Chapter } from "#client/tabletop/rules-page.tsx";
import { DISCIPLINES, HERO_IDS } from "#shared/games/aelwyn/content/heroes.ts";
import { DIFFICULTIES } from "#shared/games/aelwyn/content/levels.ts";
import { SPELLS } from "#shared/games/aelwyn/content/tower.ts";
import { emptyTower } from "#shared/games/aelwyn/setup.ts";
import type { Phase, View } from "#shared/games/aelwyn/shapes.ts";
import { Plan, SampleSlab, SampleThrow, SampleWave, standardTower } from "./figures.tsx";
import { effectOf, names } from "./narration/names.ts";
import { describeLevel } from "./narration/options.ts";
import { type ChapterName, chaptersFor } from "./narration/rules.ts";
import { HeroCard } from "./party/hero-card.tsx";
import { FoePortrait, Rocks } from "./pieces.tsx";
import "./rules.css";

const CHAPTER_OF: Record<Phase["type"], ChapterName> = {
  choose: "heroes",
  roll: "tactics",
  place: "tactics",
  wave: "attack",
  shot: "attack",
  shield: "attack",
  heal: "healing",
  rock: "chests",
  walls: "walls",
  teleport: "next",
  carry: "next",
  stay: "next",
  over: "goal",
};

/** The rules of the table beside which it is opened, or else of the first preset. */
export function Rules({ view }: { view: View | null }): JSX.Element {
  const table = view ?? standardTower();
  const { options, seats } = table;
  const chapters = chaptersFor(table);
  const chapter = (name: ChapterName, figure?: JSX.Element | JSX.Element[]): JSX.Element => (
    <Chapter {...chapters[name]} current={view !== null && CHAPTER_OF[view.phase.type] === name}>
      {figure}
    </Chapter>
  );
  return (
    <div class="ael-rules">
      {chapter("goal", <Plan tower={emptyTower(options, seats)} />)}
      {chapter(
        "heroes",
        HERO_IDS.map((hero) => <HeroCard key={hero} hero={hero} />),
      )}
      {chapter(
        "tactics",
        DISCIPLINES.map((discipline) => <SampleSlab key={discipline} discipline={discipline} />),
      )}
      {chapter("throw", <SampleThrow />)}
      {chapter("attack", <SampleWave />)}
      {options.siege && chapter("siege")}
      {chapter("healing")}
      {chapter("chests", <Rocks rocks={["red", "yellow", "black"]} />)}
      {chapter("walls")}
      {chapter("next")}
      {chapter(
        "spells",
        SPELLS.map((spell) => (
          <p key={spell} class="ael-spell-entry">
            <FoePortrait foe={spell} />
            <span>
              <strong>{names.value.spell[spell]}.</strong> {effectOf(spell, table)}
            </span>
          </p>
        )),
      )}
      {chapter("traitor")}
      {chapter(
        "levels",
        DIFFICULTIES.map((level) => (
          <figure key={level} class="ael-figure">
            <Plan tower={emptyTower({ ...options, level }, seats)} />
            <figcaption>
              <strong>{names.value.level[level]}.</strong> {describeLevel({ ...options, level })}
            </figcaption>
          </figure>
        )),
      )}
    </div>
  );
}
