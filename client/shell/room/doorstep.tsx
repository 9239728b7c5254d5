// What someone sees who is not in the room, or not yet.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Link } from "#client/net/connection.ts";
import { ownPicture } from "#client/net/sit.ts";
import { nameOf, ownName } from "#client/tabletop/names.ts";
import type { RoomModel } from "#client/tabletop/use-room.ts";
import { Button } from "#client/ui/button.tsx";
import { Name } from "#client/ui/name.tsx";
import { Loading, Notice } from "#client/ui/notices.tsx";
import { Page } from "#client/ui/page.tsx";
import { SeatBadge } from "#client/ui/seat-badge.tsx";
import { Resting } from "../resting/resting.ts";
import { useResting } from "../resting/use-resting.ts";
import { NameField } from "../table/name-field.tsx";
import { roomWords } from "../words/room.ts";

const words = roomWords.of("doorstep");

export function isShut(link: Link): boolean {
  return link !== "connecting" && link !== "open" && link !== "lost";
}

export function Shut({ link }: { link: Link }): JSX.Element {
  if (useResting(link === "lost")) return <Resting page />;
  if (link === "connecting" || link === "open") return <Loading />;
  const text = words.value;
  return (
    <Notice {...text.shut[link === "no_game" ? "gone" : link]}>
      {link !== "lost" && (
        <a class="button" href="/join">
          {text.byCode}
        </a>
      )}
    </Notice>
  );
}

/** The guests who have yet to come. A tap on a name takes that place, and its seat. */
export function Guests({ room }: { room: RoomModel }): JSX.Element | null {
  const free = room.snapshot.value?.expected ?? [];
  // A name that is taken keeps its place, so that none moves under a child's finger.
  const listed = useRef<string[]>([]);
  listed.current = [
    ...new Set([...listed.current, ...free.toSorted((a, b) => a.localeCompare(b))]),
  ];
  if (free.length === 0) return null;
  const text = words.value;
  return (
    <fieldset class="field room-guests">
      <legend>{text.whoAreYou}</legend>
      {listed.current.map((name) => (
        <Button
          key={name}
          whyNot={!free.includes(name) && text.taken}
          onClick={() => room.send({ type: "join", name, picture: ownPicture() })}
        >
          <Name>{name}</Name>
        </Button>
      ))}
    </fieldset>
  );
}

export function Doorstep({ room }: { room: RoomModel }): JSX.Element {
  const text = words.value;
  const join = (event: Event): void => {
    event.preventDefault();
    room.send({ type: "join", name: ownName(), picture: ownPicture() });
  };
  return (
    <Page title={text.title}>
      <form class="sheet room-form" onSubmit={join}>
        <h1>{text.title}</h1>
        <Guests room={room} />
        <p>{room.snapshot.value?.expected.length ? text.someoneElse : text.lead}</p>
        <NameField />
        <Button submit kind="primary">
          {text.enter}
        </Button>
      </form>
    </Page>
  );
}

export function Alias({ alias }: { alias: string }): JSX.Element {
  const name = nameOf({ alias, name: null }) ?? "?";
  return (
    <strong class="room-alias">
      <SeatBadge seat={7} name={name} picture={alias.split("-")[1]} /> {name}
    </strong>
  );
}

export function Knocking({ alias }: { alias: string }): JSX.Element {
  const text = words.value;
  return (
    <Page title={text.knocking}>
      <div class="sheet room-knocking" role="status">
        <h1>{text.knocking}</h1>
        <p>{text.tellThem}</p>
        <Alias alias={alias} />
        <p class="hint">{text.whyAlias}</p>
        <p>
          <a class="button" href="/">
            {text.giveUp}
          </a>
        </p>
      </div>
    </Page>
  );
}
