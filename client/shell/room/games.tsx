import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LISTINGS } from "#client/games/registry.ts";
import type { Listing } from "#client/tabletop/game-client.ts";
import { type Proposal, proposal } from "#client/tabletop/series.ts";
import { Button } from "#client/ui/button.tsx";
import { Name } from "#client/ui/name.tsx";
import { toast } from "#client/ui/toast.tsx";
import type { Member } from "#shared/protocol/room.ts";
import { isPlaying } from "#shared/room/room.ts";
import { titleOf } from "../catalogue.ts";
import { useOfferedGames } from "../offer.ts";
import { roomWords } from "../words/room.ts";
import { MemberBadge } from "./members.tsx";
import { PlaySheet } from "./play-sheet.tsx";
import type { RoomProps } from "./room-model.ts";

const words = roomWords.of("games");

/** Those who are here and at no table. */
export function freeIn({ room, inside }: RoomProps): Member[] {
  const present = room.presence.value.members;
  return inside.members.filter(({ id }) => present.includes(id) && !isPlaying(inside, id));
}

/** The games on offer, first those that seat everyone, and among them those that need no bot. */
export function useSuggestions(people: number): Listing[] {
  const offered = useOfferedGames();
  const misfit = ({ players: { min, max } }: Listing): number =>
    2 * Math.max(0, people - max) + Number(people < min);
  const games = LISTINGS.filter(({ id }) => offered?.includes(id) ?? true);
  return games.sort((a, b) => misfit(a) - misfit(b));
}

export function GameLid({
  listing,
  members,
  people,
}: {
  listing: Listing;
  members: Member[];
  people: number;
}): JSX.Element {
  const { id, title, players, minutes, Cover } = listing;
  const voters = members.filter(({ vote }) => vote === id);
  const text = words.value;
  const fit =
    people > players.max ? text.some(players.max) : people < players.min ? text.withBots : text.all;
  return (
    <>
      <span class="cover" aria-hidden="true">
        <Cover />
      </span>
      <strong>{title.value}</strong>
      <span class="hint">
        {fit} · {minutes}&nbsp;min
      </span>
      <span class="room-votes">
        {voters.length > 0 && <span class="visually-hidden">{text.votes}</span>}
        {voters.map((member) => (
          <span key={member.id}>
            <MemberBadge member={member} />
            <span class="visually-hidden">
              <Name>{member.name}</Name>
            </span>
          </span>
        ))}
      </span>
    </>
  );
}

/** The host's tap sets a game up, and anyone else's is a vote. */
export function Games(props: RoomProps): JSX.Element {
  const { room, inside, you } = props;
  const [opened, setOpened] = useState<{ listing: Listing; proposed?: Proposal } | null>(null);
  const free = freeIn(props);
  const people = Math.max(1, room.presence.value.members.length);
  const games = useSuggestions(people);
  const voters = inside.members.filter(({ vote }) => vote !== null);
  const awaited = free.filter(({ vote, guardian }) => vote === null && guardian === null);
  const isHost = you === inside.host;
  const own = inside.members.find(({ id }) => id === you)?.vote;
  const choose = (listing: Listing, proposed?: Proposal): void => {
    if (isHost && free.length === 0) toast(words.value.busy);
    else if (isHost) setOpened({ listing, proposed });
    else room.send({ type: "vote", game: own === listing.id ? null : listing.id });
  };
  const brought = proposal.value?.where === "room" ? proposal.value : null;
  const broughtGame = games.find(({ id }) => id === brought?.game);
  const text = words.value;
  return (
    <section aria-labelledby="room-games">
      {brought && broughtGame && (
        <p class="sheet actions room-proposal">
          <strong>{brought.title.value}</strong>
          <Button
            kind="primary"
            whyNot={!isHost && text.hostOnly}
            onClick={() => choose(broughtGame, brought)}
          >
            {text.setUp}
          </Button>
        </p>
      )}
      <h2 id="room-games">{isHost ? text.pick : text.vote}</h2>
      {!isHost && <p class="hint">{text.voteText}</p>}
      <p class="room-tally" role="status">
        {voters.map(({ name, vote }) => text.voted(name, titleOf(vote ?? ""))).join(" ")}{" "}
        {voters.length > 0 && awaited.length > 0 && text.awaited(awaited.map(({ name }) => name))}
      </p>
      <div class="room-games">
        {games.map((listing) => (
          <button
            key={listing.id}
            type="button"
            aria-pressed={isHost ? undefined : own === listing.id}
            onClick={() => choose(listing)}
          >
            <GameLid listing={listing} members={inside.members} people={people} />
          </button>
        ))}
      </div>
      {opened && <PlaySheet {...props} {...opened} free={free} onClose={() => setOpened(null)} />}
    </section>
  );
}
