import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { fr, translated } from "#client/ui/language.ts";
import { SeatBadge } from "#client/ui/seat-badge.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { namesOf } from "../table/names.ts";
import type { Sitting } from "../table/sitting.ts";
import "./hand-over.css";

const words = translated(
  {
    pass: (name: string) => `Pass the device to ${name}`,
    look: "Everyone else, look away.",
    ready: (name: string) => `I am ${name}`,
  },
  {
    pass: (name) => fr`Passez l'appareil à ${name}`,
    look: "Les autres, ne regardez pas.",
    ready: (name) => fr`Je suis ${name}`,
  },
);

/** The person who should hold a shared device next, or null if it stays where it is. */
export function nextHolder(sitting: Sitting): Seat | null {
  const { actors, you, seats } = sitting.snapshot.value;
  const settled = sitting.playback.beats.value.length === 0;
  if (!sitting.connection.follow || !settled || (you !== null && actors.includes(you))) return null;
  return actors.find((seat) => seats[seat]?.kind === "human" && !seats[seat].standIn) ?? null;
}

export function hidesHands({ client: { hiddenHands }, snapshot }: Sitting): boolean {
  return typeof hiddenHands === "boolean"
    ? hiddenHands
    : hiddenHands(snapshot.value.view as object);
}

/** Passes the device on by itself in a game where everyone sees the same. */
export function useOpenHandOver(sitting: Sitting, next: Seat | null): void {
  useEffect(() => {
    if (next !== null && !hidesHands(sitting)) sitting.connection.follow?.(next);
  }, [sitting, next]);
}

/** Takes the place of the whole game, log and all, while the device changes hands. */
export function CoverScreen({ sitting, seat }: { sitting: Sitting; seat: Seat }): JSX.Element {
  const name = at(namesOf(sitting.snapshot.value.seats), seat);
  const text = words.value;
  return (
    <main class="hand-over">
      <SeatBadge seat={seat} name={name} picture={sitting.snapshot.value.seats[seat]?.picture} />
      <h1>{text.pass(name)}</h1>
      <p>{text.look}</p>
      <Button kind="primary" onClick={() => sitting.connection.follow?.(seat)}>
        {text.ready(name)}
      </Button>
    </main>
  );
}
