import type { JSX } from "preact";
import { Card, type CardProps } from "#client/tabletop/card.tsx";
import { Pips } from "#client/tabletop/figures.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { Artwork } from "./art.ts";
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

function Illustration({ face: { picture, shape, figure, pips } }: FaceProps): JSX.Element {
  const signs = (
    <>
      {shape && <Icon shape={shape} />}
      {figure && <b>{figure}</b>}
      {pips && <Pips value={pips} />}
    </>
  );
  if (!picture) return <span class="hw-card-art">{signs}</span>;
  return (
    <span class="hw-card-picture">
      <Artwork name={picture} only="setting" class="hw-card-setting" />
      <Artwork name={picture} only="figure" />
      {(shape || figure) && <span class="hw-card-signs">{signs}</span>}
    </span>
  );
}

export function CardFace({ face, size = "small", copies = 1 }: FaceProps): JSX.Element {
  return (
    <span class={`hw-card hw-${face.deck} ${size}`}>
      <Illustration face={face} />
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
