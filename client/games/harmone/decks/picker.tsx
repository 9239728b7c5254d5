import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import type { Catalogue } from "#shared/games/harmone/catalogue.ts";
import { deckFaults } from "#shared/games/harmone/decks.ts";
import type { Move } from "#shared/games/harmone/move.ts";
import { deckWords, faultText } from "../narration/decks.ts";
import { said } from "../narration/names.ts";
import { Builder, type Draft } from "./builder.tsx";
import { boxesOf, clansOf, emptyDraft, keyOfSaved, Shelf } from "./shelf.tsx";

interface PickerProps {
  catalogue: Catalogue;
  play(move: Move): void;
}

/** The first, secret move: a starter deck or one's own. */
export function DeckPicker({ catalogue, play }: PickerProps): JSX.Element {
  const words = deckWords.value;
  const [key, setKey] = useState<string | null>(null);
  const [draft, setDraft] = useState<Draft | null>(null);
  const boxes = boxesOf(catalogue);
  const chosen = boxes.find((box) => box.key === key) ?? at(boxes, 0);
  const [fault] = deckFaults(chosen.cards, catalogue.cards);
  const whyNot = fault && faultText(catalogue, fault, chosen.cards.length);
  const clans = clansOf(catalogue, chosen).flatMap((id) => catalogue.set.clans[id] ?? []);
  const story =
    clans.length > 1
      ? words.mixed(listOf(clans.map(({ name }) => said(name))))
      : said(clans[0]?.story ?? "");
  const done = (id: number | null): void => {
    if (id !== null) setKey(keyOfSaved(id));
    setDraft(null);
  };
  return (
    <div class="harmone-picker">
      <Shelf
        catalogue={catalogue}
        boxes={boxes}
        chosen={chosen}
        onPick={(box) => setKey(box.key)}
      />
      <div class="sheet">
        <h2>{chosen.name}</h2>
        <p>{whyNot ?? story}</p>
        <div class="actions">
          <Button
            kind="primary"
            whyNot={whyNot}
            onClick={() =>
              play(
                chosen.starter
                  ? { type: "starter", id: chosen.starter }
                  : { type: "deck", cards: chosen.cards },
              )
            }
          >
            {words.play}
          </Button>
          <Button onClick={() => setDraft(chosen)}>{words.edit}</Button>
          <Button onClick={() => setDraft(emptyDraft())}>{words.build}</Button>
        </div>
      </div>
      {draft && (
        <Dialog title={words.builder} size="wide" onClose={() => done(null)}>
          <Builder catalogue={catalogue} start={draft} onDone={done} />
        </Dialog>
      )}
    </div>
  );
}
