import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useDraft } from "#client/tabletop/draft.ts";
import { Icon } from "#client/ui/icon.tsx";
import { heroOf } from "#shared/games/aelwyn/party.ts";
import { holdsPlaque, strangers } from "#shared/games/aelwyn/possession.ts";
import type { View } from "#shared/games/aelwyn/shapes.ts";
import { plaqueSign } from "../art.ts";
import { labels } from "../narration/labels.ts";
import { capitalised, the } from "../narration/names.ts";

// A plaque stays face down until its owner turns it over, since others may be watching the screen.

export interface Plaque {
  /** The view to draw: while the plaque is face down, a traitor's is like anyone's. */
  shown: View;
  faceUp: boolean;
  /** Whether it has stayed face down since the last deal. */
  unread: boolean;
  /** Null when this seat has no secret plaque. */
  turn: (() => void) | null;
}

/** It goes face down again with each round and each spell, so a new deal never finds it face up. */
export function usePlaque(view: View): Plaque {
  const [turned, setTurned] = useDraft(false, [view.round, view.spells.join()]);
  const [unread, setUnread] = useState(true);
  const deal = view.spells.includes("possession") ? view.round : null;
  useEffect(() => {
    if (deal !== null) setUnread(true);
  }, [deal]);
  const held = holdsPlaque(view) && !view.exposed && view.phase.type !== "over";
  const faceUp = held && turned;
  const turn = (): void => {
    setTurned(!faceUp);
    setUnread(false);
  };
  return {
    shown: held && !faceUp ? { ...view, possessed: null } : view,
    faceUp,
    unread,
    turn: held ? turn : null,
  };
}

/** What this seat's own plaques say. */
export function Secret({ shown, faceUp, unread, turn }: Plaque): JSX.Element | null {
  const { possessed, you, seats, phase } = shown;
  if (seats === 1 || phase.type === "over") return null;
  const say = labels.value;
  const role =
    possessed && heroOf(shown, possessed).seat === you && say.traitor(capitalised(the(possessed)));
  const icon = <Icon shape={plaqueSign} />;
  if (!turn) {
    return role ? (
      <p class="ael-secret traitor">
        {icon} {role}
      </p>
    ) : null;
  }
  const doubt = strangers(shown).length > 0 ? say.doubt : "";
  const front = unread ? say.look : say.lookAgain;
  const isPutAway = !unread && !faceUp;
  const back = role ? `${role} ${say.secret}` : `${say.innocent} ${doubt}`;
  return (
    <button
      type="button"
      class={`ael-secret ${role ? "traitor" : ""} ${unread ? "unread" : ""} ${isPutAway ? "put-away" : ""}`}
      aria-expanded={faceUp}
      onClick={turn}
    >
      {icon} <span class={isPutAway ? "visually-hidden" : undefined}>{faceUp ? back : front}</span>
    </button>
  );
}
