import type { ComponentChildren, JSX } from "preact";
import { type Character, Likeness } from "./figure.tsx";
import "./showdown.css";

interface ShowdownProps {
  winners: readonly Character[];
  loser: Character;
  /** What decided between them. */
  children?: ComponentChildren;
}

/** The picture of who beat whom. */
export function Showdown({ winners, loser, children }: ShowdownProps): JSX.Element {
  return (
    <span class="hw-showdown">
      {winners.map((who) => (
        <Likeness key={who} who={who} />
      ))}
      {children}
      <span class="beaten">
        <Likeness who={loser} />
      </span>
    </span>
  );
}
