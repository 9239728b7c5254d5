import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Listing } from "#client/tabletop/game-client.ts";
import { Dialog } from "#client/ui/dialog.tsx";
import { homeWords } from "../words/home.ts";
import "./game-box.css";

const words = homeWords.of("home");

function Ways({ listing }: { listing: Listing }): JSX.Element {
  const { id, tagline, pages = [] } = listing;
  const text = words.value;
  return (
    <div class="game-ways">
      <p>{tagline.value}</p>
      <div class="actions">
        <a class="button primary" href={`/new/${id}`}>
          {text.newTable}
        </a>
        <a class="button" href={`/play/${id}`}>
          {text.bots}
        </a>
      </div>
      <div class="game-links">
        <a href={`/learn/${id}`}>{text.learn}</a>
        <a href={`/rules/${id}`}>{text.rules}</a>
        {pages.map(
          ({ path, label }) =>
            label && (
              <a key={path} href={path} class="game-page">
                {label.value}
              </a>
            ),
        )}
      </div>
    </div>
  );
}

/** One game on the shelf. A phone shows only its lid, which a tap opens. */
export function GameBox({ listing }: { listing: Listing }): JSX.Element {
  const { id, title, players, age, minutes, Cover } = listing;
  const [open, setOpen] = useState(false);
  const text = words.value;
  const cover = (
    <div class="cover" aria-hidden="true">
      <Cover />
    </div>
  );
  const facts = (
    <p class="game-facts">
      <span>{text.players(players.min, players.max)}</span> <span>{text.age(age)}</span>{" "}
      <span>{minutes}&nbsp;min</span>
    </p>
  );
  return (
    <article class="game-box" aria-labelledby={`title-${id}`}>
      {cover}
      <h2 id={`title-${id}`}>{title.value}</h2>
      {facts}
      <Ways listing={listing} />
      <button
        type="button"
        class="game-lid"
        aria-labelledby={`title-${id}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={title.value} class="game-sheet" onClose={() => setOpen(false)}>
          {cover}
          {facts}
          <Ways listing={listing} />
        </Dialog>
      )}
    </article>
  );
}
