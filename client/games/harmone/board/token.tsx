import type { JSX } from "preact";
import { Floating } from "#client/tabletop/figures.tsx";
import { piece } from "#client/tabletop/motion.ts";
import { draggable } from "#client/tabletop/targets.ts";
import { seatColour } from "#client/ui/seat-badge.tsx";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import type { Event } from "#shared/games/harmone/events.ts";
import type { Fighter, PlainView } from "#shared/games/harmone/shapes.ts";
import { attackOf, lifeOf } from "#shared/games/harmone/stats.ts";
import { Figures } from "../cards/card-face.tsx";
import { Picture } from "../cards/picture.tsx";
import { Sign, TRIGGER_SIGNS } from "../cards/sign.tsx";
import { cardLines } from "../narration/card-text.ts";
import { said } from "../narration/names.ts";
import { spokenFighter } from "../narration/position.ts";
import { keyOf, nearSeat, standOf } from "./spots.ts";
import "./token.css";

/** The number that rises from a fighter while an event befalls it. */
function Callout({ event }: { event: Event }): JSX.Element | null {
  if (event.type === "damaged") return <Floating amount={-event.amount} />;
  if (event.type !== "healed" && event.type !== "changed") return null;
  const ofHp = event.type !== "changed" || event.stat === "hp";
  return (
    <Floating amount={event.amount}>
      <Sign name={ofHp ? "hearts" : "broadsword"} />
    </Floating>
  );
}

interface TokenProps {
  view: PlainView;
  fighter: Fighter;
  owner: string;
  lit: boolean;
  selected: boolean;
  /** The event being shown, if it is about this fighter. */
  event: Event | null;
  beat: number;
  onPress(): void;
  /** Given if it can be dragged. */
  onLift: (() => void) | null;
}

/** A fighter on the field. It points the way that it runs. */
export function Token({
  view,
  fighter,
  owner,
  lit,
  selected,
  event,
  beat,
  onPress,
  onLift,
}: TokenProps): JSX.Element {
  const catalogue = catalogueOf(view.options);
  const { set } = catalogue;
  const card = catalogue.fighter(fighter.card);
  const near = nearSeat(view);
  const stand = standOf(view, fighter);
  const trigger = cardLines(card)[0]?.trigger;
  return (
    <button
      type="button"
      class={`harmone-bare harmone-token ${fighter.seat === near ? "near" : "far"} ${lit ? "lit" : ""} ${stand["--aside"] ? "fighting" : ""}`}
      style={{
        ...stand,
        "--seat": seatColour(fighter.seat),
      }}
      data-square={fighter.square}
      aria-label={spokenFighter(view, fighter, owner)}
      aria-pressed={selected}
      onClick={onPress}
      {...piece(keyOf(fighter), `${fighter.square} ${stand["--aside"]}`, `hand ${fighter.seat}`)}
      {...(onLift && draggable({ onLift }))}
    >
      <span key={event ? beat : 0} class="body" data-event={event?.type}>
        <Picture set={set} id={fighter.card} />
        <span class="name">{said(card.name)}</span>
        {trigger && trigger !== "placed" && <Sign name={TRIGGER_SIGNS[trigger]} class="sign" />}
        {fighter.stunned && <Sign name="knockout" class="sign dazed" />}
        <Figures
          attack={attackOf(view, fighter)}
          hp={lifeOf(view, fighter)}
          wounded={fighter.damage > 0}
        />
        {event && <Callout event={event} />}
      </span>
    </button>
  );
}
