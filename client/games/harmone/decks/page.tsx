import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Page } from "#client/ui/page.tsx";
import { equal } from "#shared/engine/json.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import { deckWords } from "../narration/decks.ts";
import { Builder, type Draft } from "./builder.tsx";
import { deckFromFragment } from "./deck-list.ts";
import { saveDeck, savedDecks } from "./saved-decks.ts";
import { boxesOf, emptyDraft, Shelf } from "./shelf.tsx";

const catalogue = catalogueOf({ set: null });

/** A deck that came in a link joins the player's own, once. */
function receive(): Draft | null {
  const deck = deckFromFragment(location.hash);
  if (!deck) return null;
  history.replaceState(history.state, "", location.pathname);
  const twin = savedDecks(catalogue).find(({ name, cards }) => equal({ name, cards }, deck));
  return twin ?? { ...deck, id: saveDeck(catalogue, deck, null) };
}

export function DecksPage(): JSX.Element {
  const words = deckWords.value;
  const [draft, setDraft] = useState(receive);
  useEffect(() => {
    const listen = (): void => setDraft((open) => receive() ?? open);
    addEventListener("hashchange", listen);
    return () => removeEventListener("hashchange", listen);
  }, []);
  return (
    <Page title={words.title} wide>
      <div class="harmone-decks">
        <h1>{words.title}</h1>
        {draft ? (
          <Builder
            key={draft.id}
            catalogue={catalogue}
            start={draft}
            onDone={() => setDraft(null)}
          />
        ) : (
          <>
            <p>{words.intro}</p>
            <div class="actions">
              <Button kind="primary" onClick={() => setDraft(emptyDraft())}>
                {words.build}
              </Button>
            </div>
            <Shelf catalogue={catalogue} boxes={boxesOf(catalogue)} onPick={setDraft} />
          </>
        )}
      </div>
    </Page>
  );
}
