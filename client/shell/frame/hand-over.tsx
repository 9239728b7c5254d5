import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { namesOf } from "#client/tabletop/names.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import { fr, translated } from "#client/ui/language.ts";
import { SeatBadge } from "#client/ui/seat-badge.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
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
export function nextHolder(model: TableModel): Seat | null {
  const { actors, you, seats } = model.snapshot.value;
  const settled = model.playback.beats.value.length === 0;
  if (!model.connection.follow || !settled || (you !== null && actors.includes(you))) return null;
  return actors.find((seat) => seats[seat]?.kind === "human" && !seats[seat].standIn) ?? null;
}

export function hidesHands({ client: { hiddenHands }, snapshot }: TableModel): boolean {
  return typeof hiddenHands === "boolean"
    ? hiddenHands
    : hiddenHands(snapshot.value.view as object);
}

/** Passes the device on by itself in a game where everyone sees the same. */
export function useOpenHandOver(model: TableModel, next: Seat | null): void {
  useEffect(() => {
    if (next !== null && !hidesHands(model)) model.connection.follow?.(next);
  }, [model, next]);
}

/** Takes the place of the whole game, log and all, while the device changes hands. */
export function CoverScreen({ model, seat }: { model: TableModel; seat: Seat }): JSX.Element {
  const name = at(namesOf(model.snapshot.value.seats), seat);
  const text = words.value;
  return (
    <main class="hand-over">
      <SeatBadge seat={seat} name={name} picture={model.snapshot.value.seats[seat]?.picture} />
      <h1>{text.pass(name)}</h1>
      <p>{text.look}</p>
      <Button kind="primary" onClick={() => model.connection.follow?.(seat)}>
        {text.ready(name)}
      </Button>
    </main>
  );
}
