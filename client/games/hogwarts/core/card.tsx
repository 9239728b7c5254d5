import type { JSX } from "preact";
import { Card, type CardProps } from "#client/tabletop/card.tsx";
import { Icon } from "#client/ui/icon.tsx";
import type { Face } from "./faces.ts";
import { NOUNS } from "./nouns.ts";
import "./decks.css";
import "./card.css";

interface FaceProps {
  face: Face;
  /** A small card shows no text. */
  size?: "small" | "full";
  /** How many such cards lie in this stack. */
  copies?: number;
}

export function CardFace({ face, size = "small", copies = 1 }: FaceProps): JSX.Element {
  return (
    <span class={`hw-card hw-${face.deck} ${size}`}>
      <span class="hw-card-art">
        <Icon shape={face.shape} />
        {face.figure && <b>{face.figure}</b>}
      </span>
      <span class="hw-card-name">{(size === "small" && face.short) || face.name}</span>
      {copies > 1 && <span class="hw-card-copies">×{copies}</span>}
      <span class={size === "full" ? "hw-card-text" : "visually-hidden"}>{face.text}</span>
      {size === "full" && <span class="hw-card-deck">{NOUNS.value[face.deck]}</span>}
    </span>
  );
}

type TableCardProps = FaceProps & Omit<CardProps, "name" | "children">;

/** A card that can be pressed. */
export function TableCard({
  face,
  size = "small",
  copies = 1,
  ...card
}: TableCardProps): JSX.Element {
  return (
    <Card
      id={face.id}
      name={face.name}
      label={`${face.name}${copies > 1 ? ` ×${copies}` : ""}. ${face.text}`}
      class={`hw-${size}`}
      large={<CardFace face={face} size="full" />}
      {...card}
    >
      <CardFace face={face} size={size} copies={copies} />
    </Card>
  );
}
