import type { JSX } from "preact";
import { Pips } from "#client/tabletop/figures.tsx";
import { NEXT_STEP } from "#client/tabletop/gentle.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { healingFrom, healingOffer } from "#shared/games/aelwyn/healing.ts";
import type { Hero, PublicState, Shares } from "#shared/games/aelwyn/shapes.ts";
import { type Offer, sensibleShares, spent, whyUnfair } from "#shared/games/aelwyn/shares.ts";
import { wallsOffer } from "#shared/games/aelwyn/walls.ts";
import tick from "~icons/game-icons/check-mark";
import { labels } from "../narration/labels.ts";
import { names, the } from "../narration/names.ts";
import { refusal } from "../narration/refusals.ts";
import { Portrait } from "../pieces.tsx";

const MINUS = "M96 216h320v80H96z";
const PLUS = `${MINUS}M216 96h80v320h-80z`;

export function offerAt(tower: PublicState): Offer {
  return tower.phase.type === "heal" ? healingOffer(tower) : wallsOffer(tower);
}

/** What each hero gets if the share-out on offer is accepted. Empty outside one. */
export function proposedShares(tower: PublicState): Shares {
  const { type } = tower.phase;
  if (type !== "heal" && type !== "walls") return {};
  const shares = sensibleShares(offerAt(tower));
  return type === "heal" ? healingFrom(tower, shares) : shares;
}

interface ShareOutProps {
  tower: PublicState;
  shares: Shares;
  setShares(shares: Shares): void;
  onShare(shares: Shares): void;
  onClose(): void;
}

/** Lets the player move points about. */
export function ShareOut({
  tower,
  shares,
  setShares,
  onShare,
  onClose,
}: ShareOutProps): JSX.Element {
  const offer = offerAt(tower);
  const say = labels.value;
  const healing = tower.phase.type === "heal";

  const row = ({ id, life, walls }: Hero): JSX.Element => {
    const given = shares[id] ?? 0;
    const more = { ...shares, [id]: given + 1 };
    const unfair = whyUnfair(tower, offer, more);
    return (
      <li key={id}>
        <Portrait hero={id} />
        <span>
          <strong>{names.value.hero[id]}</strong>
          <span class="hint">
            {healing ? say.life(life + given) : `${say.life(life)}, ${say.walls(walls + given)}`}
          </span>
        </span>
        <Button
          repeats
          icon={MINUS}
          label={say.less(the(id))}
          whyNot={given === 0 && say.noneGiven}
          onClick={() => setShares({ ...shares, [id]: given - 1 })}
        />
        <output>
          +{given}
          <Pips value={given} />
        </output>
        <Button
          repeats
          icon={PLUS}
          label={say.more(the(id))}
          whyNot={unfair && refusal(unfair.refused)}
          onClick={() => setShares(more)}
        />
      </li>
    );
  };

  return (
    <Dialog title={names.value.total[healing ? "healing" : "walls"]} onClose={onClose}>
      <ul class="ael-shares">{offer.takers.map(row)}</ul>
      <div class="actions">
        <Button kind="primary" icon={tick} {...NEXT_STEP} onClick={() => onShare(shares)}>
          {say.accept}
        </Button>
        <span>
          {say.toShare(offer.points - spent(shares))} <Pips value={offer.points - spent(shares)} />
        </span>
      </div>
    </Dialog>
  );
}
