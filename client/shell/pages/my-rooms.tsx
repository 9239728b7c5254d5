import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { forgetRoom, myRooms } from "#client/net/my-rooms.ts";
import { api } from "#client/net/site.ts";
import { Name } from "#client/ui/name.tsx";
import { placesWords } from "../words/places.ts";

const NAMES_SHOWN = 5;

const words = placesWords.of("myRooms");

export function MyRooms(): JSX.Element | null {
  const [rooms, setRooms] = useState(myRooms);
  useEffect(() => {
    for (const { id, key } of rooms) {
      api.room(id, key).then((reply) => {
        if (!("error" in reply) || reply.error.code !== "no_room") return;
        forgetRoom(id);
        setRooms(myRooms());
      });
    }
  }, []);
  if (rooms.length === 0) return null;
  const text = words.value;
  return (
    <section aria-labelledby="my-rooms">
      <h2 id="my-rooms">{text.title}</h2>
      <ul class="table-list">
        {rooms.map(({ id, names }) => (
          <li key={id}>
            <a href={`/r/${id}`}>
              <img src="/icon.svg" alt="" width="44" height="44" />
              <span>
                <strong>
                  <Name>{names.slice(0, NAMES_SHOWN).join(", ")}</Name>
                  {names.length > NAMES_SHOWN && "…"}
                </strong>
                <span class="hint">{text.back}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
