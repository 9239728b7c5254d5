import type { JSX } from "preact";
import { language } from "#client/ui/language.ts";
import { Named } from "#client/ui/name.tsx";
import type { Result } from "#shared/protocol/room.ts";
import { eveningsOf, scoresOf } from "#shared/room/score.ts";
import { titleOf } from "../catalogue.ts";
import { roomWords } from "../words/room.ts";
import type { RoomProps } from "./room-model.ts";

const words = roomWords.of("evenings");

function Results({ evening }: { evening: Result[] }): JSX.Element {
  const text = words.value;
  return (
    <ul class="room-rows">
      {evening.toReversed().map(({ table, game, players, botWon }) => {
        const names = players.filter(({ won }) => won).map(({ name }) => name);
        const told = names.length > 0 ? text.won(names) : botWon ? text.botWon : text.nobody;
        return (
          <li key={table}>
            <span class="room-tag">
              <span>
                <strong>{titleOf(game)}</strong>
                <span class="hint">
                  <Named text={told} names={names} />
                </span>
              </span>
            </span>
            <a class="button" href={`/replay/${table}`}>
              {text.replay}
            </a>
          </li>
        );
      })}
    </ul>
  );
}

/** This evening's games, then each past evening with its score. */
export function Evenings({ room, inside }: RoomProps): JSX.Element | null {
  const [tonight = [], ...past] = eveningsOf(inside.results, room.connection.now()).toReversed();
  const text = words.value;
  if (inside.results.length === 0) return null;
  return (
    <section class="sheet" aria-labelledby="room-evenings">
      <h2 id="room-evenings">{text.title}</h2>
      <Results evening={tonight} />
      {past.map((evening) => {
        const scores = scoresOf(evening);
        const day = new Date(evening[0]?.at ?? 0);
        return (
          <details key={day.getTime()} class="room-evening">
            <summary>
              <strong>{day.toLocaleDateString(language.value, { dateStyle: "full" })}</strong>
              <span class="hint">
                <Named
                  text={scores.map(({ name, wins }) => `${name} ${wins}`).join(" · ")}
                  names={scores.map(({ name }) => name)}
                />
              </span>
            </summary>
            <Results evening={evening} />
          </details>
        );
      })}
    </section>
  );
}
