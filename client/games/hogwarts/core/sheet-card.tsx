import type { JSX } from "preact";
import { Counter } from "#client/tabletop/figures.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { HELD_DECKS } from "#shared/games/hogwarts/core/content/places.ts";
import { SHEETS, type SheetId } from "#shared/games/hogwarts/core/sheets.ts";
import { Likeness } from "./figure.tsx";
import { houseStyle } from "./houses.ts";
import { SIGNS } from "./icons.ts";
import { combatText, movementText, wizardName } from "./names.ts";
import { NOUNS } from "./nouns.ts";

interface SheetCardProps {
  sheet: SheetId;
  /** Leaves out the books, in a game that has none. */
  bookless?: boolean;
  onPress?(): void;
}

/** What the signs on a sheet stand for. */
export function SheetKey({ bookless }: Pick<SheetCardProps, "bookless">): JSX.Element {
  const nouns = NOUNS.value;
  const signs = [
    [SIGNS.life, nouns.life],
    [SIGNS.shield, nouns.resistance],
    [SIGNS.dice, nouns.dice],
    ...HELD_DECKS.filter((deck) => !(bookless && deck === "book")).map(
      (deck) => [SIGNS[deck], nouns[deck]] as const,
    ),
  ] as const;
  return (
    <p class="hw-stats" aria-hidden="true">
      {signs.map(([shape, noun]) => (
        <span key={noun}>
          <Icon shape={shape} /> {noun}
        </span>
      ))}
    </p>
  );
}

/** A wizard's printed sheet. With `onPress` it is a button. */
export function SheetCard({ sheet, bookless, onPress }: SheetCardProps): JSX.Element {
  const { house, life, resistance, dice, cards } = SHEETS[sheet];
  const nouns = NOUNS.value;
  const print = (
    <>
      <Likeness who={sheet} />
      <strong>{wizardName(sheet)}</strong>
      <span class="hw-stats">
        <Counter icon={SIGNS.life} label={nouns.life} value={life} />
        <Counter icon={SIGNS.shield} label={nouns.resistance} value={resistance} />
        <Counter icon={SIGNS.dice} label={nouns.dice} value={dice} />
        {HELD_DECKS.filter((deck) => cards[deck] > 0 && !(bookless && deck === "book")).map(
          (deck) => (
            <Counter key={deck} icon={SIGNS[deck]} label={nouns[deck]} value={cards[deck]} />
          ),
        )}
      </span>
      <span class="hw-ability">
        <Icon shape={SIGNS.start} />
        {movementText(sheet)}
      </span>
      <span class="hw-ability">
        <Icon shape={SIGNS.duel} />
        {combatText(sheet)}
      </span>
    </>
  );
  return onPress ? (
    <button
      type="button"
      data-id={sheet}
      class="hw-sheet"
      style={houseStyle(house)}
      onClick={onPress}
    >
      {print}
    </button>
  ) : (
    <div class="hw-sheet" style={houseStyle(house)}>
      {print}
    </div>
  );
}
