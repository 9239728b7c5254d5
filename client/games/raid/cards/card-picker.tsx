import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rememberedChoice } from "#client/net/storage.ts";
import { Choice } from "#client/ui/fields.tsx";
import { CARD_LANGUAGE_NAMES, CARD_LANGUAGES } from "#shared/games/raid/cards/languages.ts";
import type { Card } from "#shared/games/raid/effects/card.ts";
import { CardSearch } from "./card-search.tsx";
import { DeckPicker } from "./deck-picker.tsx";
import type { Picking } from "./preview.tsx";
import { Select } from "./select.tsx";
import { cardLanguage, chosenLanguage } from "./service.ts";
import { TypedCard } from "./typed-card.tsx";
import { words } from "./words.ts";
import "../forms/forms.css";
import "./cards.css";

const WAYS = ["search", "deck", "typed"] as const;

/** The next pair starts where the last one found its cards. */
const lastWay = rememberedChoice("raid.card-way", WAYS);

interface CardPickerProps {
  onPick(card: Card): void;
  /** Shows cards as a table that ignores attack text plays them. */
  ignoreText?: boolean;
}

/** Three ways to a real card. All stay mounted, so that a list serves for one card after another. */
export function CardPicker({ onPick, ignoreText = false }: CardPickerProps): JSX.Element {
  const [way, setWay] = useState(lastWay.peek());
  const [handedOver, setHandedOver] = useState<{ name: string } | null>(null);
  const say = words.value;
  const picking: Picking = {
    ignoreText,
    onPick,
    onTypeIn(name) {
      setHandedOver({ name });
      setWay("typed");
    },
  };
  return (
    <div class="raid-picker">
      <Choice
        label={say.how}
        value={way}
        choices={WAYS.map((value) => ({ value, label: say.ways[value] }))}
        onChange={(chosen) => {
          setWay(chosen);
          lastWay.value = chosen;
        }}
      />
      <div hidden={way !== "search"}>
        <CardSearch picking={picking} />
      </div>
      <div hidden={way !== "deck"}>
        <DeckPicker picking={picking} />
      </div>
      <div class="raid-picker-language" hidden={way === "typed"}>
        <Select
          label={say.language}
          value={cardLanguage()}
          choices={CARD_LANGUAGES}
          nameOf={(each) => CARD_LANGUAGE_NAMES[each]}
          onChange={(chosen) => {
            chosenLanguage.value = chosen;
          }}
        />
      </div>
      <div hidden={way !== "typed"}>
        <TypedCard picking={picking} handedOver={handedOver} />
      </div>
    </div>
  );
}
