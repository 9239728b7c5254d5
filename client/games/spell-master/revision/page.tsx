import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { remembered, rememberedChoice } from "#client/net/storage.ts";
import { Toggle } from "#client/ui/fields.tsx";
import { Page } from "#client/ui/page.tsx";
import { TIERS } from "#shared/games/spell-master/content/card.ts";
import { DECKS } from "#shared/games/spell-master/content/spells.ts";
import { TierChoice } from "../cards/tier-choice.tsx";
import { revisionWords } from "../words/revision.ts";
import { Exercise } from "./exercise.tsx";
import { nextSpell, noted, readNotebook } from "./schedule.ts";
import "../board.css";
import "../desk/desk.css";

const notebook = remembered("spell-master.notebook", readNotebook);
const tracingNotebook = remembered("spell-master.tracing-notebook", readNotebook);
const tier = rememberedChoice("spell-master.tier", TIERS);
const tracingOnly = rememberedChoice("spell-master.tracing", [false, true]);

const words = revisionWords.of("revision");

export function RevisionPage(): JSX.Element {
  const [turned, setTurned] = useState(0);
  const desk = useRef<HTMLDivElement>(null);
  const book = tracingOnly.value ? tracingNotebook : notebook;
  const deck = DECKS[tier.value];
  const spell = useMemo(() => nextSpell(book.peek(), deck), [book, deck, turned]);
  const streaks = deck.flatMap((id) => book.value.spells[id]?.streak ?? []);
  const known = streaks.filter((streak) => streak > 0).length;
  const text = words.value;
  useEffect(() => {
    if (streaks.length > 0 && document.activeElement === document.body) {
      desk.current?.focus({ preventScroll: true });
    }
  });
  return (
    <Page title={text.title}>
      <h1>{text.title}</h1>
      <div class="sm sm-plate">
        <div ref={desk} class="sm-desk" tabIndex={-1}>
          {spell && (
            <Exercise
              key={`${spell} ${turned} ${tracingOnly.value}`}
              spell={spell}
              level={tracingOnly.value ? "preschool" : "firstCycle"}
              onMarked={(right) => {
                book.value = noted(book.value, spell, right);
              }}
              onNext={() => setTurned(turned + 1)}
            />
          )}
        </div>
        <label class="sm-progress">
          {text.progress(known, streaks.length - known)}
          <progress value={known} max={deck.length} />
        </label>
        <TierChoice
          value={tier.value}
          onChange={(value) => {
            tier.value = value;
          }}
        />
        <Toggle
          label={text.tracing}
          value={tracingOnly.value}
          onChange={(value) => {
            tracingOnly.value = value;
          }}
        />
      </div>
    </Page>
  );
}
