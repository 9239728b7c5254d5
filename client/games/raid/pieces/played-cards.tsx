import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { piece } from "#client/tabletop/motion.ts";
import { Dialog } from "#client/ui/dialog.tsx";
import { bossCard } from "#shared/games/raid/content/decks.ts";
import type { View } from "#shared/games/raid/shapes.ts";
import { boardWords } from "../words/board.ts";
import { BossCardFace, CheerCardFace } from "./deck-cards.tsx";
import "./played-cards.css";

const words = boardWords.of("playedCards");

/** Those on the stage are `dealt` from the Boss. */
function bossCards({ played, phase, options, level }: View, dealt = false): JSX.Element[] {
  const over = phase.name !== "boss" || phase.done;
  return played.map((id, place) => (
    <li key={place} {...(dealt && piece(`boss ${place} ${id}`, "played", "boss"))}>
      <BossCardFace
        card={bossCard(id)}
        options={options}
        level={level}
        last={over && place === played.length - 1}
      />
    </li>
  ));
}

/** The Boss's cards and the cheers of this round, as they lie on the stage. A tap enlarges them. */
export function PlayedCards({ view }: { view: View }): JSX.Element {
  const [enlarged, setEnlarged] = useState(false);
  const say = words.value;
  const cheers = (): JSX.Element[] =>
    view.cheers.map((cheer) => <CheerCardFace key={cheer} cheer={cheer} />);
  return (
    <>
      <div class="raid-cheers">{cheers()}</div>
      <div class="raid-played">
        <ol aria-label={say.played}>{bossCards(view, true)}</ol>
        {view.played.length > 0 && (
          <button type="button" aria-label={say.enlarge} onClick={() => setEnlarged(true)} />
        )}
      </div>
      {enlarged && (
        <Dialog title={say.inPlay} class="raid-in-play" onClose={() => setEnlarged(false)}>
          <ol>{bossCards(view)}</ol>
          {cheers()}
        </Dialog>
      )}
    </>
  );
}
