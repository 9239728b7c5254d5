import type { JSX } from "preact";
import { Picture } from "../cards/picture.tsx";
import { boardWords } from "../narration/board.ts";

const ACTIONS = [
  { action: "draw", sign: "card-draw" },
  { action: "play", sign: "card-play" },
  { action: "move", sign: "run" },
  { action: "attack", sign: "crossed-swords" },
] as const;

/** The four things that an action buys, for a screen with room to spare. */
export function PlayerAid(): JSX.Element {
  const { aid } = boardWords.value;
  return (
    <ul class="aid">
      {ACTIONS.map(({ action, sign }) => (
        <li key={action}>
          <Picture name={sign} />
          {aid[action]}
          <b>{action === "play" ? aid.cost : aid.one}</b>
        </li>
      ))}
    </ul>
  );
}
