import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Name, Named } from "#client/ui/name.tsx";
import { frameWords } from "../words/frame.ts";
import type { Line } from "./story.ts";
import "./log.css";

export const logTitle = frameWords.of("logTitle");

/** Within this distance of the end, the log follows new lines; further up, someone is reading. */
const FOLLOW_PX = 80;

export function LogLine({ line: { speaker, text, names } }: { line: Line }): JSX.Element {
  return (
    <>
      {speaker && (
        <strong>
          <Name>{speaker.name}</Name>{" "}
        </strong>
      )}
      {speaker ? <bdi>{text}</bdi> : <Named text={text} names={names} />}
    </>
  );
}

const paragraphs = new WeakMap<Line, JSX.Element>();

/** Preact passes over an element that it has drawn before, so a move redraws only its own lines. */
function paragraphOf(line: Line): JSX.Element {
  const paragraph = paragraphs.get(line) ?? (
    <p key={line.id} class={line.speaker && "said"}>
      <LogLine line={line} />
    </p>
  );
  paragraphs.set(line, paragraph);
  return paragraph;
}

export function Log({ lines, empty }: { lines: Line[]; empty?: string }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  useLayoutEffect(() => {
    // A dialog has no size until it has opened, one frame later.
    const frame = requestAnimationFrame(() => {
      if (following.current) box.current?.scrollTo(0, box.current.scrollHeight);
    });
    return () => cancelAnimationFrame(frame);
  }, [lines.at(-1)?.id]);
  return (
    <section
      ref={box}
      class="log"
      aria-label={logTitle.value}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        // New lines can come between our own scroll and its event, so only going up lets go.
        if (scrollHeight - scrollTop - clientHeight < FOLLOW_PX) following.current = true;
        else if (scrollTop < lastTop.current) following.current = false;
        lastTop.current = scrollTop;
      }}
    >
      {lines.length === 0 && empty && <p>{empty}</p>}
      {lines.map(paragraphOf)}
    </section>
  );
}
