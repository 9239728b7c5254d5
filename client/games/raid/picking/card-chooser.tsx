import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "#client/ui/fields.tsx";
import { CARD_IDS, type CardId, type CardRef } from "#shared/games/raid/content/cards.ts";
import { cardName } from "../narration/names.ts";
import { onDemand } from "../on-demand.ts";
import { CardFace } from "../pieces/card-face.tsx";
import { words } from "./words.ts";

const SOURCES = ["game", "real"] as const;

export interface Offer {
  ignoreText: boolean;
  /** Whether real cards are offered first, after the game's, or not at all. */
  realCards: "first" | "also" | "never";
  /** The game's cards that may be picked, if not all. */
  only?: CardId[] | undefined;
}

type Props = Offer & { onPick(card: CardRef): void };

const picker = onDemand(() => import("../cards/card-picker.tsx"));

function RealCards({ ignoreText, onPick }: Props): JSX.Element {
  const loaded = picker();
  if (typeof loaded === "string") return <p class="hint">{words.value[loaded]}</p>;
  return <loaded.CardPicker ignoreText={ignoreText} onPick={onPick} />;
}

export function CardChooser(props: Props): JSX.Element {
  const { ignoreText, realCards, only = CARD_IDS, onPick } = props;
  const [source, setSource] = useState(realCards === "first" ? "real" : "game");
  const say = words.value;
  return (
    <>
      {realCards !== "never" && (
        <>
          <Choice<string>
            label={say.source}
            value={source}
            choices={SOURCES.map((value) => ({ value, label: say[value] }))}
            onChange={setSource}
          />
          <div hidden={source !== "real"}>
            <RealCards {...props} />
          </div>
        </>
      )}
      {source === "game" && (
        <div class="raid-gallery">
          {only.map((id) => (
            <div key={id} class="raid-offer">
              <CardFace card={id} ignoreText={ignoreText} />
              <button
                type="button"
                aria-label={say.choose(cardName(id))}
                onClick={() => onPick(id)}
              />
            </div>
          ))}
        </div>
      )}
    </>
  );
}
