import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { target } from "#client/tabletop/targets.ts";
import { at, range } from "#shared/engine/list.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import type { Event } from "#shared/games/harmone/events.ts";
import { rivalOf } from "#shared/games/harmone/field.ts";
import type { Fighter, Harmone, PlainView } from "#shared/games/harmone/shapes.ts";
import { Sign } from "../cards/sign.tsx";
import { boardWords } from "../narration/board.ts";
import { nameOf, squareName } from "../narration/names.ts";
import { Ground } from "./ground.tsx";
import { type Mark, movesOfFighter } from "./marks.ts";
import { keyOf, nearSeat, spotOf, standOf } from "./spots.ts";
import { Token } from "./token.tsx";
import "./field.css";

function markLabel(view: PlainView, mark: Mark): string {
  const { marks } = boardWords.value;
  const where = squareName(nearSeat(view), mark.square);
  if (!("on" in mark)) return marks[mark.type](where, mark.moves.length);
  const name = nameOf(catalogueOf(view.options), mark.on.card);
  if (mark.type === "target") return marks.target(name, where);
  const attack = marks.attack(name, mark.damage, mark.moves.length);
  return mark.lethal ? `${attack}, ${marks.lethal}` : attack;
}

const MARK_SIGNS = { place: "cardPlay", score: "laurelsTrophy", move: null, target: null } as const;

/** A lit place, showing what the move would do and what it costs. */
function Lit({
  view,
  mark,
  onPress,
}: {
  view: PlainView;
  mark: Mark;
  onPress(): void;
}): JSX.Element {
  const walks = mark.type !== "place" && mark.type !== "target";
  const sign =
    mark.type === "attack"
      ? mark.lethal
        ? "brokenSkull"
        : "crossedSwords"
      : MARK_SIGNS[mark.type];
  return (
    <button
      type="button"
      class={`harmone-bare harmone-mark ${mark.type}`}
      style={"on" in mark ? standOf(view, mark.on) : spotOf(nearSeat(view), mark.square)}
      data-square={mark.square}
      aria-label={markLabel(view, mark)}
      {...target()}
      onClick={onPress}
    >
      {sign && (
        <span class="promise">
          <Sign name={sign} />
          {mark.type === "attack" && mark.damage}
        </span>
      )}
      {walks && (
        <span class="harmone-pips">
          {range(mark.moves.length).map((pip) => (
            <i key={pip} />
          ))}
        </span>
      )}
    </button>
  );
}

/** A burst under each fight. */
function Clashes({ view }: { view: PlainView }): JSX.Element {
  const declared = view.phase.type === "reaction" ? view.phase.square : null;
  const fights = view.fighters.filter((each) => each.seat === 0 && rivalOf(view, each));
  return (
    <>
      {fights.map(({ square }) => (
        <span
          key={square}
          class={square === declared ? "harmone-clash declared" : "harmone-clash"}
          style={spotOf(nearSeat(view), square)}
        />
      ))}
    </>
  );
}

const LEAVING: Event["type"][] = ["eliminated", "scored", "recalled"];

/** The fighters to draw: one that leaves the field stays for as long as its leaving is shown. */
function useCast(view: PlainView, event: Event | null): Fighter[] {
  const lastSeen = useRef(new Map<string, Fighter>()).current;
  const cast = new Map(view.fighters.map((fighter) => [keyOf(fighter), fighter]));
  for (const [key, fighter] of cast) lastSeen.set(key, fighter);
  const leaver =
    event && "card" in event && LEAVING.includes(event.type) && lastSeen.get(keyOf(event));
  if (leaver) cast.set(keyOf(leaver), leaver);
  return [...cast.values()].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

interface FieldProps extends Pick<BoardProps<Harmone>, "names" | "moves" | "event" | "beat"> {
  view: PlainView;
  selected: Fighter | undefined;
  marks: Mark[];
  onFighter(fighter: Fighter): void;
  onLift(fighter: Fighter): void;
  onMark(mark: Mark): void;
  children?: ComponentChildren;
}

export function Field(props: FieldProps): JSX.Element {
  const { view, names, moves, event, beat, selected, marks } = props;
  const canAct = (fighter: Fighter): boolean =>
    fighter.seat === view.you && movesOfFighter(moves, fighter).length > 0;
  return (
    <section class="harmone-field" aria-label={boardWords.value.field}>
      <Ground near={nearSeat(view)} />
      <Clashes view={view} />
      {useCast(view, event).map((fighter) => (
        <Token
          key={keyOf(fighter)}
          view={view}
          fighter={fighter}
          owner={at(names, fighter.seat)}
          lit={marks.length === 0 && canAct(fighter)}
          selected={fighter === selected}
          event={event && "card" in event && keyOf(event) === keyOf(fighter) ? event : null}
          beat={beat}
          onPress={() => props.onFighter(fighter)}
          onLift={canAct(fighter) ? () => props.onLift(fighter) : null}
        />
      ))}
      {marks.map((mark) => (
        <Lit
          key={`${mark.type} ${mark.square}`}
          view={view}
          mark={mark}
          onPress={() => props.onMark(mark)}
        />
      ))}
      {props.children}
    </section>
  );
}
