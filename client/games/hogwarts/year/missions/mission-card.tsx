import type { ComponentChildren, JSX } from "preact";
import { Counter } from "#client/tabletop/figures.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { type MissionNumber, mission } from "#shared/games/hogwarts/year/content/missions.ts";
import { deckFor } from "#shared/games/hogwarts/year/needs.ts";
import { Likeness } from "../../core/figure.tsx";
import { SIGNS } from "../../core/icons.ts";
import { objectName, placeName } from "../../core/names.ts";
import { NOUNS } from "../../core/nouns.ts";
import type { Lack } from "../../core/table.tsx";
import { ObjectToken } from "../../core/token.tsx";
import { missionFoe } from "../fight/foe-art.ts";
import { foeNotes, requirementName } from "../hand/faces.ts";
import { spoken } from "../words/content.ts";
import "./missions.css";

interface MissionCardProps {
  number: MissionNumber;
  /** Whether its cards are needed too. */
  adult: boolean;
  /** By how much the foe's life is multiplied. */
  teamSize?: number;
  /** Where things stand: a word on the place, and on each object and card in the card's order. */
  notes?: { place: string; objects: string[]; cards: string[]; shortages: Lack[] };
  children?: ComponentChildren;
}

/** A mission, with its Combat card. */
export function MissionCard({
  number,
  adult,
  teamSize = 1,
  notes,
  children,
}: MissionCardProps): JSX.Element {
  const { name, points, place, objects, cards, foe } = mission(number);
  const need = (key: string, piece: JSX.Element, what: string, note?: string): JSX.Element => (
    <li key={key}>
      {piece}
      <span>
        <b>{what}</b> {note && <small>{note}</small>}
      </span>
    </li>
  );
  return (
    <article class="y-mission-card">
      <header>
        <span class="y-number">{number}</span>
        <strong>{spoken(name)}</strong>
        <Counter icon={SIGNS.points} label={NOUNS.value.points} value={points} />
      </header>
      <ul>
        {need("place", <Icon shape={SIGNS.start} />, placeName(place), notes?.place)}
        {objects.map((object, index) =>
          need(
            object,
            <ObjectToken object={object} silent />,
            objectName(object),
            notes?.objects[index],
          ),
        )}
        {adult &&
          cards.map((card, index) =>
            need(
              String(index),
              <Icon shape={SIGNS[deckFor(card)]} />,
              requirementName(card),
              notes?.cards[index],
            ),
          )}
      </ul>
      {notes?.shortages.map(({ icon, text }) => (
        <p key={text} class="y-remedy">
          <Icon shape={icon} />
          {text}
        </p>
      ))}
      <footer>
        <Likeness who={missionFoe(number)} />
        <span>
          <span class="hw-stats">
            <b>{spoken(foe.name)}</b>
            <Counter icon={SIGNS.life} label={NOUNS.value.life} value={foe.life * teamSize} />
            <Counter icon={SIGNS.shield} label={NOUNS.value.resistance} value={foe.resistance} />
          </span>
          {foeNotes(foe).join(" ")} {children}
        </span>
      </footer>
    </article>
  );
}
