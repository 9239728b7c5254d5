import type { JSX } from "preact";
import { LISTINGS } from "#client/games/registry.ts";
import { language } from "#client/ui/language.ts";
import { Name } from "#client/ui/name.tsx";
import { SeatBadge } from "#client/ui/seat-badge.tsx";
import { playerWords } from "../words/player.ts";
import { companionsIn, type Result } from "./results.ts";

const PEOPLE_SHOWN = 40;

const words = playerWords.of("page");

/** Each game, those most played first. */
export function GameResults({
  record,
  offered,
}: {
  record: Result[];
  offered: string[] | null;
}): JSX.Element {
  const text = words.value;
  const day = new Intl.DateTimeFormat(language.value, { dateStyle: "medium" });
  const rows = LISTINGS.map((listing) => ({
    listing,
    own: record.filter(({ game }) => game === listing.id),
  }))
    .filter(({ listing, own }) => own.length > 0 || (offered?.includes(listing.id) ?? true))
    .sort((a, b) => b.own.length - a.own.length);
  return (
    <section class="sheet" aria-labelledby="my-games">
      <h2 id="my-games">{text.results}</h2>
      <ul class="player-games">
        {rows.map(({ listing: { id, title, Cover }, own }) => (
          <li key={id}>
            <a href={`/new/${id}`}>
              <span class="cover" aria-hidden="true">
                <Cover />
              </span>
              <span>
                <strong>{title.value}</strong>
                {own[0] && (
                  <span>
                    {text.games(own.length)} ·{" "}
                    {text.wins(own.filter(({ verdict }) => verdict === "won").length)}
                  </span>
                )}
                <span class="hint">{own[0] ? text.last(day.format(own[0].at)) : text.never}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Companions({ record }: { record: Result[] }): JSX.Element {
  const text = words.value;
  const people = companionsIn(record).slice(0, PEOPLE_SHOWN);
  return (
    <section class="sheet" aria-labelledby="people">
      <h2 id="people">{text.people}</h2>
      {people.length === 0 ? (
        <p class="hint">{text.nobody}</p>
      ) : (
        <ul class="player-people">
          {people.map(({ name, picture, games }, rank) => (
            <li key={name}>
              <SeatBadge seat={rank + 1} name={name} picture={picture} />
              <span>
                <Name>{name}</Name>
                <span class="hint">{text.games(games)}</span>
              </span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
