import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Chapter } from "#client/tabletop/rules-page.tsx";
import { type Catalogue, catalogueOf } from "#shared/games/harmone/catalogue.ts";
import { newFighter } from "#shared/games/harmone/field.ts";
import type { PlainView, View } from "#shared/games/harmone/shapes.ts";
import { Field } from "./board/field.tsx";
import { CardGrid } from "./cards/card-face.tsx";
import { Filters, filtered, NO_FILTER } from "./cards/filters.tsx";
import { Sign, TRIGGER_SIGNS } from "./cards/sign.tsx";
import { grammar } from "./narration/card-text.ts";
import { said } from "./narration/names.ts";
import { rulesWords } from "./narration/rules.ts";
import "./rules.css";

const HOUSE = catalogueOf({ set: null });
const TRIGGERS = ["placed", "attacks", "permanent", "victory", "eliminated"] as const;
const SIDE = { actions: 3, discards: [], victories: [], deck: 0, hand: 0 };

/** A fighter that chooses its lane, a fight, and a runner one step from the enemy base. */
const EXAMPLE: PlainView = {
  options: { starters: null, set: null },
  phase: { type: "turn" },
  active: 0,
  turns: 1,
  stirred: 0,
  returns: 0,
  fighters: [
    newFighter(0, "cinder-fox", 0),
    newFighter(0, "minotaur", 8),
    { ...newFighter(1, "walrus", 8), damage: 5 },
    newFighter(0, "salamander", 9),
  ],
  sides: [SIDE, SIDE],
  you: 0,
  hand: [],
  list: [],
};

function FieldPicture(): JSX.Element {
  const ignore = (): void => undefined;
  return (
    <div class="harmone-example" inert>
      <Field
        view={EXAMPLE}
        names={["", ""]}
        moves={[]}
        event={null}
        beat={0}
        selected={EXAMPLE.fighters[0]}
        marks={[3, 4].map((to) => ({
          type: "move",
          square: to,
          moves: [{ type: "move", from: 0, to }],
        }))}
        onLift={() => {}}
        onFighter={ignore}
        onMark={ignore}
      />
    </div>
  );
}

function CardBrowser({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const { clans } = catalogue.set;
  const [filter, setFilter] = useState({ ...NO_FILTER, clan: Object.keys(clans)[0] ?? null });
  const story = filter.clan && clans[filter.clan]?.story;
  const ids = filtered(catalogue, filter);
  return (
    <div class="harmone-wide">
      <Filters catalogue={catalogue} filter={filter} matches={ids.length} onChange={setFilter} />
      {story && <p>{said(story)}</p>}
      <CardGrid catalogue={catalogue} ids={ids} />
    </div>
  );
}

export function Rules({ view }: { view: View | null }): JSX.Element {
  const words = rulesWords.value;
  const phase = view?.phase.type;
  return (
    <>
      <Chapter {...words.goal} />
      <Chapter {...words.decks} current={phase === "decks" || phase === "toss"}>
        <CardGrid catalogue={HOUSE} ids={["fire-archer", "growth"]} />
      </Chapter>
      <Chapter {...words.turn} current={phase === "turn"} />
      <Chapter {...words.field}>
        <FieldPicture />
      </Chapter>
      <Chapter {...words.fights} />
      <Chapter {...words.reactions} current={phase === "reaction"}>
        <CardGrid catalogue={HOUSE} ids={["bubble", "backfire"]} />
      </Chapter>
      <Chapter {...words.effects}>
        <ul class="harmone-wide">
          {TRIGGERS.map((trigger) => (
            <li key={trigger}>
              <b>
                <Sign name={TRIGGER_SIGNS[trigger]} /> {grammar.value.triggers[trigger]}
              </b>
              , {words.triggers[trigger]}
            </li>
          ))}
          {Object.values(grammar.value.keywords).map((keyword) => (
            <li key={keyword}>{keyword}</li>
          ))}
        </ul>
      </Chapter>
      <Chapter {...words.rulings} />
      <Chapter {...words.cards}>
        <CardBrowser catalogue={view ? catalogueOf(view.options) : HOUSE} />
      </Chapter>
    </>
  );
}
