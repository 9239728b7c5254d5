import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NEXT_STEP } from "#client/tabletop/gentle.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import type { CardRef } from "#shared/games/raid/content/cards.ts";
import type { PokemonType } from "#shared/games/raid/effects/card.ts";
import { afterWeakness } from "#shared/games/raid/effects/passives.ts";
import tick from "~icons/game-icons/check-mark";
import { cardName, mention, type Naming, terms } from "../narration/names.ts";
import { CardFace, Portrait } from "../pieces/card-face.tsx";
import { CardChooser, type Offer } from "./card-chooser.tsx";
import { words } from "./words.ts";
import "./picking.css";

interface PairBuilderProps extends Offer, Naming {
  pair: number;
  /** The Boss's type, where Weakness and Resistance do not count. */
  ignoredType?: PokemonType;
  onPick(cards: [CardRef, CardRef]): void;
  onClose(): void;
}

/** Picks an Active Pokémon, then a benched one, and shows both before they are taken. */
export function PairBuilder(props: PairBuilderProps): JSX.Element {
  const { pair, ignoreText, realCards, only, ignoredType, onPick, onClose } = props;
  const [cards, setCards] = useState<(CardRef | null)[]>([null, null]);
  const [active, benched] = cards;
  const isIgnored = (card: CardRef | null): boolean =>
    !!ignoredType &&
    !!card &&
    typeof card !== "string" &&
    afterWeakness(100, ignoredType, card) !== 100;
  const say = words.value;
  return (
    <Dialog title={say.builder(mention(pair, props))} size="wide" onClose={onClose}>
      <div class="raid-builder-bar">
        {cards.map((card, slot) =>
          card === null ? (
            <span key={slot} class="raid-builder-slot">
              {slot === 0 ? terms.value.active : terms.value.bench}
            </span>
          ) : (
            <Button key={slot} onClick={() => setCards(cards.with(slot, null))}>
              <Portrait card={card} /> {say.change(cardName(card))}
            </Button>
          ),
        )}
        {active && benched ? (
          <Button
            kind="primary"
            icon={tick}
            {...NEXT_STEP}
            onClick={() => onPick([active, benched])}
          >
            {say.confirm}
          </Button>
        ) : (
          <b role="status">{active ? say.second : say.first}</b>
        )}
      </div>
      {cards.some(isIgnored) && <p class="hint">{say.noWeakness}</p>}
      {active && benched && (
        <div class="raid-gallery">
          <CardFace card={active} ignoreText={ignoreText} />
          <CardFace card={benched} ignoreText={ignoreText} />
        </div>
      )}
      {/* Hidden, not removed, so that a search or a deck list is still there for a change of mind. */}
      <div hidden={!cards.includes(null)}>
        <CardChooser
          realCards={realCards}
          only={only?.filter((id) => !cards.includes(id))}
          ignoreText={ignoreText}
          onPick={(card) => setCards(cards.with(cards.indexOf(null), card))}
        />
      </div>
    </Dialog>
  );
}
