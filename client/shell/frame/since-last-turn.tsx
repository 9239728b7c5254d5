import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import { frameWords } from "../words/frame.ts";
import { isSlow } from "./awake.ts";
import { LogLine } from "./log.tsx";
import { storyOf } from "./story.ts";
import "./since-last-turn.css";

/** At a table with no slow clock, a shorter absence is a reload or a glance elsewhere. */
const AWAY_MS = 10 * 60_000;

const words = frameWords.of("since");

/** The lines of the log that were missed, if the player has been away. */
function missedLines(model: TableModel): { after: number; upTo: number } | null {
  const own = model.lastMove.peek();
  const wasAway = own && (isSlow(model) || Date.now() - own.at >= AWAY_MS);
  return wasAway ? { after: own.line, upTo: model.playback.lastId } : null;
}

/** Tells someone who comes back what has happened since their last move, until they make the next. */
export function SinceLastTurn({ model }: { model: TableModel }): JSX.Element | null {
  const [missed, setMissed] = useState(() => missedLines(model));
  useEffect(() => {
    const comeBack = (): void => setMissed(missedLines(model));
    if (model.catchUps.peek() > 0) comeBack();
    document.addEventListener("visibilitychange", comeBack);
    return () => document.removeEventListener("visibilitychange", comeBack);
  }, [model, model.catchUps.value]);
  const hasMoved = missed?.after !== model.lastMove.value?.line;
  if (!missed || hasMoved || model.snapshot.value.outcome) return null;
  const lines = storyOf(model).filter(({ id }) => id > missed.after && id <= missed.upTo);
  if (lines.length === 0) return null;
  const text = words.value;
  return (
    <section class="since" aria-labelledby="since-title">
      <h2 id="since-title">{text.title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ol tabIndex={0} aria-labelledby="since-title">
        {lines.map((line) => (
          <li key={line.id}>
            <LogLine line={line} />
          </li>
        ))}
      </ol>
      <Button onClick={() => setMissed(null)}>{text.done}</Button>
    </section>
  );
}
