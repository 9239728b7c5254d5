import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./rules-page.css";

interface ChapterProps {
  title: string;
  /** Paragraphs. */
  text?: readonly string[];
  /** A bulleted list, after the paragraphs. */
  points?: readonly string[];
  /** True for the chapter on what is happening at the table: it is marked, and scrolled to. */
  current?: boolean;
  /** A picture made from the game's own pieces, or a browser of its cards. */
  children?: ComponentChildren;
}

/** One chapter of a game's rules page. */
export function Chapter({ title, text, points, current, children }: ChapterProps): JSX.Element {
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    if (current) element.current?.scrollIntoView({ block: "start" });
  }, [current]);
  return (
    <section ref={element} class="chapter" aria-current={current ? "step" : undefined}>
      <h3>{title}</h3>
      {text?.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {points && (
        <ul>
          {points.map((point) => (
            <li key={point}>{point}</li>
          ))}
        </ul>
      )}
      {children && <div class="chapter-figure">{children}</div>}
    </section>
  );
}
