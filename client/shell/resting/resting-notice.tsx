import type { JSX } from "preact";
import { Notice } from "#client/ui/notices.tsx";
import { restingWords } from "../words/resting.ts";
import "./resting-notice.css";

const words = restingWords.of("resting");

interface RestingProps {
  /** A whole page, in place of a table or a room that cannot be shown. */
  page?: boolean;
  /** The game that was wanted, if that is known. */
  game?: string;
  /** For a page that does not show the games itself. */
  withWayHome?: boolean;
}

/** Says that online play is resting, and what can be played meanwhile. */
export function RestingNotice({ page, game, withWayHome }: RestingProps): JSX.Element {
  const text = words.value;
  const bots = game && (
    <a class="button primary" href={`/play/${game}`}>
      {text.bots}
    </a>
  );
  if (page) {
    return (
      <Notice title={text.title} text={`${text.kept} ${text.meanwhile}`}>
        {bots}
      </Notice>
    );
  }
  return (
    <div class="resting" role="status">
      <strong>{text.title}</strong>
      <p>{text.meanwhile}</p>
      {(bots || withWayHome) && (
        <div class="actions">
          {bots}
          {withWayHome && (
            <a class="button" href="/">
              {text.games}
            </a>
          )}
        </div>
      )}
    </div>
  );
}
