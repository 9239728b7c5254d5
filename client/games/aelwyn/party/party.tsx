import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Floating, Pips } from "#client/tabletop/figures.tsx";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Dialog } from "#client/ui/dialog.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { initialOf, seatColour } from "#client/ui/seat-badge.tsx";
import { at } from "#shared/engine/list.ts";
import { wounds } from "#shared/games/aelwyn/attack.ts";
import { FULL_LIFE, type HeroId } from "#shared/games/aelwyn/content/heroes.ts";
import type { Event } from "#shared/games/aelwyn/events.ts";
import { decider, heroOf } from "#shared/games/aelwyn/party.ts";
import type { Aelwyn, Hero, View } from "#shared/games/aelwyn/shapes.ts";
import shield from "~icons/game-icons/checked-shield";
import skull from "~icons/game-icons/death-skull";
import heart from "~icons/game-icons/hearts";
import sleep from "~icons/game-icons/night-sleep";
import { DISCIPLINE_ART, plaqueSign } from "../art.ts";
import type { Controls } from "../controls/controls.ts";
import { proposedShares } from "../controls/share-out.tsx";
import { labels } from "../narration/labels.ts";
import { capitalised, names } from "../narration/names.ts";
import { type Condition, conditionOf, describeHero } from "../narration/position.ts";
import { Portrait } from "../pieces.tsx";
import { HeroCard } from "./hero-card.tsx";
import "./party.css";

const CONDITION_ICONS: Record<Condition, string> = {
  knockedOut: skull,
  shielded: shield,
  holding: DISCIPLINE_ART.distance.icon,
  outOfPlay: sleep,
};

/** The life or the walls that an event gives a hero, or takes. */
function changeIn(event: Event | null, id: HeroId): number {
  if (event?.type === "attacked") return -(event.wounds.find(({ hero }) => hero === id)?.lost ?? 0);
  if (event?.type === "healed" || event?.type === "walled") return event.shares[id] ?? 0;
  return event?.type === "recovered" && event.heroes.includes(id) ? 1 : 0;
}

/** The same for the decision at hand: the wounds to come, or the share-out on offer. */
function comingTo(view: View, id: HeroId): number {
  const { type } = view.phase;
  if (type === "shot" || type === "shield")
    return -(wounds(view).find(({ hero }) => hero === id)?.lost ?? 0);
  return proposedShares(view)[id] ?? 0;
}

const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

function toneOf(change: number, walls: boolean): string {
  if (change < 0) return "loss";
  return walls ? "walls" : "";
}

/** The most letters that fit under a hero on a phone. */
const SHORT_NAME = 6;

/** A narrow sheet shows only the initial, as the seat's badge does. */
function LongName({ name }: { name: string }): JSX.Element {
  return (
    <>
      <span class="initial">{initialOf(name)}</span>
      <span class="whole">{name}</span>
    </>
  );
}

/** The heroes' sheets, which are the initiative track too. */
export function Party(
  props: BoardProps<Aelwyn> & { controls: Controls; settled: boolean },
): JSX.Element {
  const { view, you, names: players, event, beat, controls, settled } = props;
  const [enlarged, setEnlarged] = useState<HeroId | null>(null);
  const { gesture } = controls;

  const sheet = (hero: Hero): JSX.Element => {
    const { id, life, walls, seat } = hero;
    const action = controls.onHero(id);
    const condition = conditionOf(view, hero);
    const change = changeIn(event, id);
    const coming = settled && gesture?.type !== "curing" ? comingTo(view, id) : 0;
    const player = seat === you ? labels.value.you : at(players, seat);
    const name = action?.label ?? names.value.hero[id];
    const active = gesture?.type === "carrying" ? gesture.hero === id : decider(view) === id;
    const classes = [
      condition,
      action && "lit",
      active && "active",
      view.possessed === id && "possessed",
    ];
    return (
      <li key={id}>
        <button
          type="button"
          class={`ael-sheet ${classes.filter(Boolean).join(" ")}`}
          aria-label={`${name}${view.seats > 1 ? ` (${player})` : ""}, ${describeHero(view, hero)}`}
          data-hero={id}
          onClick={action?.press ?? (() => setEnlarged(id))}
        >
          {view.first === id && <span class="cube" title={labels.value.first} />}
          <Portrait hero={id} />
          {condition && (
            <Icon key={condition} class="condition" shape={CONDITION_ICONS[condition]} />
          )}
          {hero.plaque && (
            <span class="plaque">{view.possessed === id ? <Icon shape={plaqueSign} /> : "?"}</span>
          )}
          <span class="name">{names.value.hero[id]}</span>
          <span class="vitals">
            <Icon class="heart" shape={heart} />
            {life}
            {walls > 0 && (
              <>
                <Icon class="wall" shape={DISCIPLINE_ART.wall.icon} />
                {walls}
              </>
            )}
          </span>
          <Pips value={life} />
          <span class="life" style={{ "--life": life / FULL_LIFE }} />
          {view.seats > 1 && (
            <span class="owner" style={{ background: seatColour(seat) }}>
              {seat === you || player.length <= SHORT_NAME ? player : <LongName name={player} />}
            </span>
          )}
          {coming !== 0 && (
            <span class={`coming ${toneOf(coming, view.phase.type === "walls")}`}>
              {signed(coming)}
              <Pips value={Math.abs(coming)} />
            </span>
          )}
          {change !== 0 && (
            <Floating key={beat} amount={change}>
              {event?.type === "walled" && <Icon shape={DISCIPLINE_ART.wall.icon} />}
            </Floating>
          )}
        </button>
      </li>
    );
  };

  return (
    <>
      <ul class="ael-party" aria-label={labels.value.party}>
        {view.heroes.map(sheet)}
      </ul>
      {enlarged && (
        <Dialog title={names.value.hero[enlarged]} onClose={() => setEnlarged(null)}>
          <HeroCard
            hero={enlarged}
            note={labels.value.playedBy(at(players, heroOf(view, enlarged).seat))}
          />
          <p>{capitalised(describeHero(view, heroOf(view, enlarged)))}.</p>
        </Dialog>
      )}
    </>
  );
}
