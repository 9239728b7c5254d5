import type { JSX } from "preact";
import { gallery } from "#client/tabletop/artwork.tsx";
import type { CardSet } from "#shared/games/harmone/card-set.ts";
import type { CardId } from "#shared/games/harmone/cards.ts";
import { said } from "../narration/names.ts";
import { emblemOf, initialsOf, pictureOf, sigilOf } from "./looks.ts";
import "./picture.css";

const { Artwork } = gallery("harmone", () => import("./harmone.art"));

/** On a square of 100: a disc, a shield, a diamond, a star, a hexagon, a cross and a banner. */
const SIGIL_SHAPES = [
  "M50 10a40 40 0 1 0 .1 0z",
  "M14 12h72v38Q86 78 50 94 14 78 14 50z",
  "M50 3l47 47-47 47L3 50z",
  "M50 2l14 24h28L78 50l14 24H64L50 98 36 74H8l14-24L8 26h28z",
  "M27 12h46l23 38-23 38H27L4 50z",
  "M32 6h36v24h26v40H68v24H32V70H6V30h26z",
  "M18 8h64v86L50 74 18 94z",
];

interface PictureProps {
  set: CardSet;
  id: CardId;
}

/** It brings its own ground, so it reads the same on any clan's colour. */
function Sigil({ set, id }: PictureProps): JSX.Element {
  const { shape, pattern, hue } = sigilOf(set, id);
  return (
    <svg
      class="harmone-picture harmone-sigil"
      viewBox="0 0 100 100"
      style={{ "--hue": hue }}
      data-pattern={pattern}
      aria-hidden="true"
    >
      <path d={SIGIL_SHAPES[shape]} />
      <text x="50" y="61">
        {initialsOf(said(set.cards[id]?.name ?? id))}
      </text>
    </svg>
  );
}

/** A card's picture. It fills the nearest positioned box. */
export function Picture({ set, id }: PictureProps): JSX.Element {
  const name = pictureOf(set, id);
  return name ? <Artwork name={name} class="harmone-picture" /> : <Sigil set={set} id={id} />;
}

export function Emblem({ set, clan }: { set: CardSet; clan: string }): JSX.Element {
  return <Artwork name={emblemOf(set, clan)} only="figure" class="harmone-emblem" />;
}
