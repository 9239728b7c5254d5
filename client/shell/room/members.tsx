import type { JSX } from "preact";
import { Icon } from "#client/ui/icon.tsx";
import { Name } from "#client/ui/name.tsx";
import { SeatBadge } from "#client/ui/seat-badge.tsx";
import type { Member } from "#shared/protocol/room.ts";
import { eveningsOf, scoresOf } from "#shared/room/score.ts";
import trophy from "~icons/game-icons/trophy-cup";
import { roomWords } from "../words/room.ts";
import type { RoomProps } from "./room-model.ts";

const words = roomWords.of("members");

export function MemberBadge({ member }: { member: Member }): JSX.Element {
  return <SeatBadge seat={member.id} name={member.name} picture={member.picture} />;
}

export function MemberTag({
  member,
  note,
}: {
  member: Member;
  note?: string | false;
}): JSX.Element {
  return (
    <span class="room-tag">
      <MemberBadge member={member} />
      <span>
        <strong>
          <Name>{member.name}</Name>
        </strong>
        {note && <span class="hint">{note}</span>}
      </span>
    </span>
  );
}

/** Everyone in the room with this evening's wins, the leader first. */
export function Scoreboard({ room, inside, you }: RoomProps): JSX.Element {
  const evening = eveningsOf(inside.results, room.connection.now()).at(-1) ?? [];
  const scores = scoresOf(evening);
  const winsOf = ({ id }: Member): number => scores.find(({ member }) => member === id)?.wins ?? 0;
  const present = room.presence.value.members;
  const text = words.value;
  return (
    <ol class="room-score" aria-label={text.score}>
      {inside.members
        .toSorted((a, b) => winsOf(b) - winsOf(a))
        .map((member) => {
          const { id } = member;
          const notes = [
            id === you && text.you,
            id === inside.host && text.host,
            !present.includes(id) && text.away,
          ];
          const wins = winsOf(member);
          return (
            <li key={id} class={wins > 0 && wins === scores[0]?.wins ? "ahead" : undefined}>
              <MemberTag member={member} note={notes.filter(Boolean).join(" · ")} />
              {evening.length > 0 && (
                <span class="room-wins">
                  <Icon shape={trophy} label={text.wins} />
                  {wins}
                </span>
              )}
            </li>
          );
        })}
    </ol>
  );
}
