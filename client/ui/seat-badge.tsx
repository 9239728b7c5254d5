import type { JSX } from "preact";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { Icon } from "./icon.tsx";
import { pictureShape } from "./pictures.ts";
import "./seat-badge.css";

/** Each carries white text at WCAG AA. */
const COLOURS = [
  "#1f62c9",
  "#c2372c",
  "#1d7a46",
  "#8a45c2",
  "#a35a00",
  "#0d7583",
  "#b82d7c",
  "#575f6e",
];

export function seatColour(seat: Seat): string {
  return at(COLOURS, seat % COLOURS.length);
}

export function initialOf(name: string): string {
  return (/[\p{L}\p{N}\p{Extended_Pictographic}]/u.exec(name)?.[0] ?? "?").toUpperCase();
}

interface SeatBadgeProps {
  seat: Seat;
  name: string;
  picture?: string | null;
}

/** A player's token: the seat's colour, with their picture or initial. The name should be written nearby. */
export function SeatBadge({ seat, name, picture }: SeatBadgeProps): JSX.Element {
  const shape = pictureShape(picture);
  return (
    <span
      class="seat-badge"
      style={{ background: seatColour(seat) }}
      aria-hidden="true"
      data-initial={shape ? undefined : initialOf(name)}
    >
      {shape && <Icon shape={shape} />}
    </span>
  );
}
