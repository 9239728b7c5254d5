import type { JSX } from "preact";
import { Sign } from "../cards/sign.tsx";
import { boardWords } from "../narration/board.ts";

const ACTIONS = [
  { action: "draw", sign: "cardDraw" },
  { action: "play", sign: "cardPlay" },
  { action: "move", sign: "run" },
  { action: "attack", sign: "crossedSwords" },
] as const;

/** The four things that an action buys, for a screen with room to spare. */
export function PlayerAid(): JSX.Element {
  const { aid } = boardWords.value;
  return (
    <ul class="aid">
      {ACTIONS.map(({ action, sign }) => (
        <li key={action}>
          <Sign name={sign} />
          {aid[action]}
          <b>{action === "play" ? aid.cost : aid.one}</b>
        </li>
      ))}
    </ul>
  );
}
