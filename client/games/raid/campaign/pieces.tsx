import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "#client/ui/dialog.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { range } from "#shared/engine/list.ts";
import { STAGES, type StageId } from "#shared/games/raid/campaign/stages.ts";
import { MOST_STARS } from "#shared/games/raid/campaign/stars.ts";
import type { CardId } from "#shared/games/raid/content/cards.ts";
import star from "~icons/game-icons/round-star";
import { PLOY_ICONS } from "../art/icons.ts";
import { cardName } from "../narration/names.ts";
import { CardFace, Portrait } from "../pieces/card-face.tsx";
import { words } from "./words/campaign.ts";
import "../pieces/ploys.css";
import "./pieces.css";

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="raid-stars" role="img" aria-label={words.value.stars(count, MOST_STARS)}>
      {range(MOST_STARS).map((place) => (
        <Icon key={place} shape={star} class={place < count ? "won" : ""} />
      ))}
    </span>
  );
}

/** What a Boss has to teach, in a sentence. */
export function Trick({ id }: { id: StageId }): JSX.Element {
  const { trick } = STAGES[id];
  return (
    <p class="raid-ploy-card raid-trick" data-ploy={trick}>
      <Icon shape={PLOY_ICONS[trick]} />
      <b>{words.value.trick}</b> <span>{words.value.tricks[id]}</span>
    </p>
  );
}

/** A tap shows its card. `lock` says how one that is not won yet can be. */
export function Creature({ id, lock }: { id: CardId; lock?: string | false }): JSX.Element {
  const [enlarged, setEnlarged] = useState(false);
  return (
    <li>
      <button
        type="button"
        class="raid-creature"
        data-locked={Boolean(lock)}
        aria-haspopup="dialog"
        onClick={() => setEnlarged(true)}
      >
        <Portrait card={id} />
        <b>{cardName(id)}</b> {lock && <small>{lock}</small>}
      </button>
      {enlarged && (
        <Dialog title={cardName(id)} onClose={() => setEnlarged(false)}>
          <div class="raid-gallery">
            <CardFace card={id} />
          </div>
        </Dialog>
      )}
    </li>
  );
}

export function Prizes({ id }: { id: StageId }): JSX.Element {
  return (
    <ul class="raid-creatures raid-prizes">
      {STAGES[id].prizes.map((prize) => (
        <Creature key={prize} id={prize} />
      ))}
    </ul>
  );
}
