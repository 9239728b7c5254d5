import type { JSX } from "preact";
import type { Badge } from "#client/tabletop/badge.ts";
import { Icon } from "#client/ui/icon.tsx";
import { seatColour } from "#client/ui/seat-badge.tsx";
import { sum } from "#shared/engine/list.ts";
import crown from "~icons/game-icons/crown";
import { listingOf } from "../catalogue.ts";
import "./badge-list.css";

function Medal({ badge: { id, game, shape } }: { badge: Badge }): JSX.Element {
  const Cover = listingOf(game)?.Cover;
  const colour = seatColour(sum(Array.from(id, (letter) => letter.charCodeAt(0))));
  return (
    <span class="medal" style={{ "--colour": colour }} aria-hidden="true">
      <span class="medal-face">{shape ? <Icon shape={shape} /> : Cover && <Cover />}</span>
      {id.startsWith("won.") && <Icon class="medal-crown" shape={crown} />}
    </span>
  );
}

export function BadgeList({
  badges,
  unearned,
}: {
  badges: Badge[];
  unearned?: boolean;
}): JSX.Element {
  return (
    <ul class={unearned ? "badge-list unearned" : "badge-list"}>
      {badges.map((badge) => (
        <li key={badge.id}>
          <Medal badge={badge} />
          <strong>{badge.words.value.name}</strong>
          <span class="hint">{badge.words.value.how}</span>
        </li>
      ))}
    </ul>
  );
}
