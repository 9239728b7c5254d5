import type { JSX } from "preact";
import { Die } from "#client/tabletop/die.tsx";
import "./throw.css";

/** Dice as they land. Those under `needed` are greyed. */
export function Throw(props: {
  dice: readonly number[];
  needed?: number;
  colour?: string;
}): JSX.Element {
  const { dice, needed = 0, colour } = props;
  return (
    <span class="hw-throw">
      {dice.map((die, index) => (
        <span key={index} class={die < needed ? "missed" : ""}>
          <Die value={die} colour={colour} motion="landing" />
        </span>
      ))}
    </span>
  );
}
