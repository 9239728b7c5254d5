import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Chapter } from "#client/tabletop/rules-page.tsx";
import { Choice } from "#client/ui/fields.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { optionsOf } from "#shared/engine/presets.ts";
import { POTIONS, SPELLS } from "#shared/games/hogwarts/core/content/magic.ts";
import { idsOf } from "#shared/games/hogwarts/core/content/name.ts";
import { OBJECT_IDS } from "#shared/games/hogwarts/core/content/objects.ts";
import { SQUARES, type SquareKind } from "#shared/games/hogwarts/core/map.ts";
import { DEATH_EATER_IDS, PUPIL_IDS } from "#shared/games/hogwarts/core/sheets.ts";
import { BOOKS } from "#shared/games/hogwarts/year/content/books.ts";
import { DUELS, type Foe } from "#shared/games/hogwarts/year/content/foes.ts";
import { ACTIONS, EVENTS } from "#shared/games/hogwarts/year/content/fortunes.ts";
import { MISSIONS } from "#shared/games/hogwarts/year/content/missions.ts";
import { hogwarts } from "#shared/games/hogwarts/year/index.ts";
import type { View } from "#shared/games/hogwarts/year/shapes.ts";
import { CardFace } from "../core/card.tsx";
import { type Face, magicFace } from "../core/faces.ts";
import { SIGNS } from "../core/icons.ts";
import { Footprints } from "../core/map/footprints.tsx";
import { Parchment } from "../core/map/parchment.tsx";
import { squareName } from "../core/map/square-words.ts";
import { iconOf } from "../core/map/squares.tsx";
import { NOUNS } from "../core/nouns.ts";
import { SheetCard, SheetKey } from "../core/sheet-card.tsx";
import { MatchRules } from "../quidditch/rules.tsx";
import { cardFace, foeNotes, fortuneFace } from "./hand/faces.ts";
import { MissionCard } from "./missions/mission-card.tsx";
import { explainSquare } from "./narration/squares.ts";
import { chaptersFor } from "./narration/table-rules.ts";
import { objectFace } from "./object-face.ts";
import { spoken } from "./words/content.ts";
import { rulesWords } from "./words/rules.ts";
import "./rules.css";

const KIND_NAMES = rulesWords.of("kindNames");
const RULES_TEXT = rulesWords.of("rulesText");

const KINDS: SquareKind[] = [
  "spell",
  "potion",
  "book",
  "life",
  "action",
  "event",
  "duel",
  "tower",
  "classroom",
  "common-room",
  "pitch",
];
const SAMPLES = KINDS.flatMap((kind) => SQUARES.find((square) => square.kind === kind) ?? []);
const EXAMPLE_WALK = [
  "start",
  "two-hands",
  "hogwarts",
  "clock-tower",
  "8.5",
  "gryffindor-tower",
  "8.7",
  "8.8",
];

function duelFace(foe: Foe): Face {
  const { life, resistance } = NOUNS.value;
  const text = [`${life} ${foe.life}.`, `${resistance} ${foe.resistance}.`, ...foeNotes(foe)].join(
    " ",
  );
  return { deck: "duel", shape: SIGNS.duel, name: spoken(foe.name), text };
}

const spread = (faces: Face[]): JSX.Element[] =>
  faces.map((face) => <CardFace key={face.name} face={face} size="full" />);

const DECKS: Record<keyof typeof RULES_TEXT.value.cards.decks, () => JSX.Element[]> = {
  spell: () => spread(idsOf(SPELLS).map(magicFace)),
  potion: () => spread(idsOf(POTIONS).map(magicFace)),
  book: () => spread(idsOf(BOOKS).map(cardFace)),
  action: () => spread(idsOf(ACTIONS).map(fortuneFace)),
  event: () => spread(idsOf(EVENTS).map(fortuneFace)),
  duel: () => spread(Object.values(DUELS).map(duelFace)),
  object: () => spread(OBJECT_IDS.map(objectFace)),
  mission: () => MISSIONS.map(({ number }) => <MissionCard key={number} number={number} adult />),
  sheet: () =>
    [...new Set([...PUPIL_IDS, ...DEATH_EATER_IDS])].map((sheet) => (
      <SheetCard key={sheet} sheet={sheet} />
    )),
};

export function Rules({ view }: { view: View | null }): JSX.Element {
  const options = view?.options ?? optionsOf(hogwarts);
  const { goal, house, moving, fights, adult, teams } = chaptersFor(options);
  const { missions, rulings, cards } = RULES_TEXT.value;
  const key = KIND_NAMES.value;
  const [deck, setDeck] = useState<keyof typeof DECKS>("spell");
  const phase = view?.phase;
  const during = (...types: View["phase"]["type"][]): boolean =>
    phase !== undefined && types.includes(phase.type);
  return (
    <>
      <Chapter {...goal} current={during("choose")}>
        <SheetCard sheet="harry" />
        <SheetKey />
      </Chapter>
      {house.points?.length ? <Chapter {...house} /> : null}
      <Chapter {...moving} current={during("start", "walk", "place", "barter")}>
        <div class="y-detail">
          <Parchment>
            <Footprints path={EXAMPLE_WALK} kind="route" />
          </Parchment>
        </div>
        <ul class="y-key">
          {SAMPLES.map((square) => (
            <li key={square.id}>
              <Icon shape={iconOf(square) ?? SIGNS.start} class={`hw-${square.kind}`} />
              <span>
                <b>{key[square.kind] ?? squareName(square.id)}</b>{" "}
                {explainSquare(square.id, options).join(" ")}
              </span>
            </li>
          ))}
        </ul>
      </Chapter>
      <Chapter {...missions} current={during("put")}>
        <MissionCard number={6} adult={false} />
      </Chapter>
      <Chapter {...fights} current={during("fight", "meet", "spoils", "forfeit", "flee")}>
        {spread([magicFace("expelliarmus"), magicFace("pepperup")])}
      </Chapter>
      <Chapter {...adult} current={during("post", "pick")} />
      <Chapter {...teams} />
      <Chapter {...rulings} />
      <MatchRules match={phase?.type === "match" ? phase.match : null} options={view?.options} />
      <Chapter title={cards.title}>
        <Choice
          label={cards.label}
          value={deck}
          choices={idsOf(DECKS).map((value) => ({ value, label: cards.decks[value] }))}
          onChange={setDeck}
        />
        <div class="hw-spread">{DECKS[deck]()}</div>
      </Chapter>
    </>
  );
}
