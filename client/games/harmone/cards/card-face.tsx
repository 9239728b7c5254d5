import type { JSX } from "preact";
import { Card as KitCard, type CardProps as KitProps } from "#client/tabletop/card.tsx";
import type { Card, CardId } from "#shared/games/harmone/cards.ts";
import type { Catalogue } from "#shared/games/harmone/catalogue.ts";
import { cardLines, grammar, reminders } from "../narration/card-text.ts";
import { cardWords, spokenCard } from "../narration/cards.ts";
import { said } from "../narration/names.ts";
import { clanStyle } from "./looks.ts";
import { Emblem, Picture } from "./picture.tsx";
import { Sign, TRIGGER_SIGNS } from "./sign.tsx";
import "./card-face.css";

export function CardLines({ card }: { card: Card }): JSX.Element {
  return (
    <span class="harmone-lines">
      {cardLines(card).map(({ trigger, text }) => (
        <span key={trigger}>
          {trigger && (
            <b>
              <Sign name={TRIGGER_SIGNS[trigger]} /> {grammar.value.triggers[trigger]}{" "}
            </b>
          )}
          {text}
        </span>
      ))}
    </span>
  );
}

interface FiguresProps {
  attack: number;
  hp: number;
  wounded?: boolean;
}

export function Figures({ attack, hp, wounded }: FiguresProps): JSX.Element {
  return (
    <span class="harmone-figures">
      <span class="attack">
        <Sign name="broadsword" />
        {attack}
      </span>
      <span class={wounded ? "hp wounded" : "hp"}>
        <Sign name="hearts" />
        {hp}
      </span>
    </span>
  );
}

export interface CardProps {
  catalogue: Catalogue;
  id: CardId;
}

/** A whole card, as wide as its parent. Under about 100 px its text gives way to its picture. */
export function CardFace({ catalogue, id }: CardProps): JSX.Element {
  const { set } = catalogue;
  const { card } = catalogue.profile(id);
  const words = cardWords.value;
  const isFighter = card.type === "fighter";
  const kind = !isFighter
    ? words.strategy
    : card.multicolour
      ? words.multicolour
      : words.monocolour;
  return (
    <span class="harmone-card" role="img" aria-label={spokenCard(catalogue, card)}>
      <span class={`face ${card.type}`} style={clanStyle(set, card.clan)}>
        <span class="art">
          <Picture set={set} id={id} />
          <span class="cost">{card.cost}</span>
          {isFighter ? (
            <Figures attack={card.attack} hp={card.hp} />
          ) : (
            <span class={`timing ${card.timing}`}>
              <Sign name={card.timing === "turn" ? "hourglass" : "shield"} />
              <span>{words.timings[card.timing]}</span>
            </span>
          )}
        </span>
        <span class="name">
          <span>{said(card.name)}</span>
        </span>
        <CardLines card={card} />
        <span class={isFighter && card.multicolour ? "kind multicolour" : "kind"}>
          {kind}
          <Emblem set={set} clan={card.clan} />
        </span>
      </span>
    </span>
  );
}

type TableCardProps = CardProps & Omit<KitProps, "id" | "name" | "children">;

/** A card that can be pressed. Enlarged, it gives the meaning of its keywords too. */
export function TableCard({ catalogue, id, ...rest }: TableCardProps): JSX.Element {
  const { card } = catalogue.profile(id);
  const face = <CardFace catalogue={catalogue} id={id} />;
  const large = (
    <>
      {face}
      {reminders(card).map((reminder) => (
        <p key={reminder} class="hint harmone-reminder">
          {reminder}
        </p>
      ))}
    </>
  );
  return (
    <KitCard
      id={id}
      name={said(card.name)}
      label={spokenCard(catalogue, card)}
      large={large}
      {...rest}
    >
      {face}
    </KitCard>
  );
}

interface GridProps {
  catalogue: Catalogue;
  ids: readonly CardId[];
}

/** Cards laid side by side. A tap enlarges one. */
export function CardGrid({ catalogue, ids }: GridProps): JSX.Element {
  return (
    <div class="harmone-grid">
      {ids.map((id) => (
        <TableCard key={id} catalogue={catalogue} id={id} />
      ))}
    </div>
  );
}
