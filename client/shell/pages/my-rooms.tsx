import type { JSX } from "preact";
import type { MyRoom } from "#client/net/my-rooms.ts";
import { Name } from "#client/ui/name.tsx";
import { placesWords } from "../words/places.ts";
import { roomSeats } from "./catch-up.ts";
import { needsYou, StandingLine } from "./standing-line.tsx";

const NAMES_SHOWN = 5;

const words = placesWords.of("myRooms");

export function MyRooms({ rooms }: { rooms: MyRoom[] }): JSX.Element | null {
  if (rooms.length === 0) return null;
  const text = words.value;
  return (
    <section aria-labelledby="my-rooms">
      <h2 id="my-rooms">{text.title}</h2>
      <ul class="table-list">
        {rooms.map(({ id, names }) => {
          const gist = roomSeats.value[id]?.gist;
          return (
            <li key={id} class={gist && needsYou(gist) ? "yourTurn" : undefined}>
              <a href={`/r/${id}`}>
                <img src="/icon.svg" alt="" width="44" height="44" />
                <span>
                  <strong>
                    <Name>{names.slice(0, NAMES_SHOWN).join(", ")}</Name>
                    {names.length > NAMES_SHOWN && "…"}
                  </strong>
                  {gist ? <StandingLine gist={gist} /> : <span class="hint">{text.back}</span>}
                </span>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
