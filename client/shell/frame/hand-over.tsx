import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { namesOf } from "#client/tabletop/names.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import { Named } from "#client/ui/name.tsx";
import { SeatBadge } from "#client/ui/seat-badge.tsx";
import { useSpoken } from "#client/ui/speech.ts";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import pass from "~icons/game-icons/card-exchange";
import eye from "~icons/game-icons/semi-closed-eye";
import { frameWords } from "../words/frame.ts";
import "./hand-over.css";

const words = frameWords.of("handOver");

/** Whether several people play on this one device. */
export function isShared({ connection, snapshot }: TableModel): boolean {
  const people = snapshot.value.seats.filter(({ kind }) => kind === "human");
  return connection.follow !== undefined && people.length > 1;
}

/** The person who should hold a shared device next, or null if it stays where it is. */
function nextHolder(model: TableModel, waitForBeats: boolean): Seat | null {
  const { actors, you, seats } = model.snapshot.value;
  const showing = waitForBeats && model.playback.queue.value.length > 0;
  if (!model.connection.follow || showing || (you !== null && actors.includes(you))) return null;
  const here = actors.filter((seat) => model.connection.holds?.(seat) ?? true);
  return here.find((seat) => seats[seat]?.kind === "human" && !seats[seat].standIn) ?? null;
}

function hidesHands({ client: { hiddenHands }, snapshot }: TableModel): boolean {
  return typeof hiddenHands === "boolean"
    ? hiddenHands
    : hiddenHands(snapshot.value.view as object);
}

/** Whether what this player alone can see must not be read aloud. */
export function isOverheard(model: TableModel): boolean {
  const { you, seats } = model.snapshot.value;
  const hasCompany = seats.some(({ kind }, seat) => kind === "human" && seat !== you);
  return you !== null && hasCompany && hidesHands(model);
}

interface CoverProps {
  model: TableModel;
  seat: Seat;
  onReady(): void;
}

function CoverScreen({ model, seat, onReady }: CoverProps): JSX.Element {
  const { seats } = model.snapshot.value;
  const name = at(namesOf(seats), seat);
  const text = words.value;
  useSpoken("cover", text.pass(name));
  return (
    <main class="hand-over">
      <SeatBadge seat={seat} name={name} picture={seats[seat]?.picture} />
      <h1>
        <Named text={text.pass(name)} names={[name]} />
      </h1>
      <p>{text.look}</p>
      <Button kind="primary" icon={eye} onClick={onReady}>
        <span>
          <Named text={text.ready(name)} names={[name]} />
        </span>
      </Button>
    </main>
  );
}

interface HandOver {
  /** Takes the place of the whole game, log and all, while the device changes hands. */
  cover: JSX.Element | null;
  /** The button by which a player who has seen their result gives the device up. */
  prompt: JSX.Element | null;
}

/** Passes a shared device on: by itself where everyone sees the same, and else under cover. */
export function useHandOver(model: TableModel): HandOver {
  const { you, seats, status } = model.snapshot.value;
  const secret = isShared(model) && status === "playing" && hidesHands(model);
  /** Who last said that they hold the device. A page that has just opened cannot know. */
  const [holder, setHolder] = useState<Seat | null>(null);
  const [givenUp, setGivenUp] = useState<TableModel | null>(null);
  const known = holder === you || model.hasPlayed.value;
  const next = nextHolder(model, known || !secret);
  useEffect(() => {
    if (next !== null && !secret) model.connection.follow?.(next);
  }, [model, next, secret]);

  const seat = next ?? (known ? null : you);
  if (!secret || seat === null) return { cover: null, prompt: null };
  if (model.hasPlayed.value && givenUp !== model) {
    const name = at(namesOf(seats), seat);
    const prompt = (
      <Button kind="primary" class="pass-on" icon={pass} onClick={() => setGivenUp(model)}>
        <span>
          <Named text={words.value.over(name)} names={[name]} />
        </span>
      </Button>
    );
    return { cover: null, prompt };
  }
  const ready = (): void => {
    setHolder(seat);
    if (seat !== you) model.connection.follow?.(seat);
  };
  return { cover: <CoverScreen model={model} seat={seat} onReady={ready} />, prompt: null };
}
