import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { playSound } from "#client/ui/sound.ts";
import { roomWords } from "../words/room.ts";
import { Alias } from "./doorstep.tsx";
import type { RoomProps } from "./room-model.ts";

const words = roomWords.of("knocks");

/** The first who waits at the door with their page open. A screen can answer only for an empty room. */
export function Knocks({ room, inside, you }: RoomProps): JSX.Element | null {
  const waiting = inside.knocks.filter(({ id }) => room.presence.value.members.includes(id));
  const [first] = waiting;
  useEffect(() => {
    if (first) playSound("pop");
  }, [first?.id]);
  if (!first) return null;
  const answer = (accept: boolean) => () => room.send({ type: "admit", knock: first.id, accept });
  const text = words.value;
  return (
    <div key={first.id} class="banner room-knock" role="alert">
      <span>
        <Alias alias={first.alias} />{" "}
        {first.screen ? text.screenAsks : text.asks(waiting.length - 1)}
      </span>
      {(you !== null || inside.members.length === 0) && (
        <span class="actions">
          <Button onClick={answer(true)}>{text.admit}</Button>
          <Button onClick={answer(false)}>{text.refuse}</Button>
        </span>
      )}
    </div>
  );
}
