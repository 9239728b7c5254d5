// What someone sees who is not in the room, or not yet.
import type { JSX } from "preact";
import type { Link } from "#client/net/connection.ts";
import { ownPicture } from "#client/net/sit.ts";
import { ownName } from "#client/tabletop/names.ts";
import { Button } from "#client/ui/button.tsx";
import { language } from "#client/ui/language.ts";
import { Loading, Notice } from "#client/ui/notices.tsx";
import { Page } from "#client/ui/page.tsx";
import { SeatBadge } from "#client/ui/seat-badge.tsx";
import { aliasName } from "#shared/protocol/aliases.ts";
import { NameField } from "../table/name-field.tsx";
import { roomWords } from "../words/room.ts";
import type { RoomModel } from "./room-model.ts";

const words = roomWords.of("doorstep");

export function isShut(link: Link): boolean {
  return link !== "connecting" && link !== "open" && link !== "lost";
}

export function Shut({ link }: { link: Link }): JSX.Element {
  if (link === "connecting" || link === "open") return <Loading />;
  const text = words.value;
  return (
    <Notice {...text.shut[link]}>
      {link !== "lost" && (
        <a class="button" href="/join">
          {text.byCode}
        </a>
      )}
    </Notice>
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
        <p>{text.lead}</p>
        <NameField />
        <Button submit kind="primary">
          {text.enter}
        </Button>
      </form>
    </Page>
  );
}

export function Alias({ alias }: { alias: string }): JSX.Element {
  const name = aliasName(alias, language.value) ?? "?";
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
