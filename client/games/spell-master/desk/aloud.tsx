import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { NEXT_STEP } from "#client/tabletop/gentle.ts";
import { Button } from "#client/ui/button.tsx";
import type { SpellId } from "#shared/games/spell-master/content/card.ts";
import type { Report } from "#shared/games/spell-master/shapes.ts";
import talk from "~icons/game-icons/talk";
import { SpellCard } from "../cards/spell-card.tsx";
import { tick, wand } from "../icons.ts";
import { deskWords } from "../words/desk.ts";
import type { Table } from "./desk.tsx";

const words = deskWords.of("aloud");

interface AloudProps {
  table: Table;
  allowed: boolean;
  trial: Report["trial"];
  /** At pre-school, the card that stays in sight. */
  inSight: SpellId | null;
  /** The written way. */
  children: ComponentChildren;
}

/** Before a jury, lets a player choose between speaking and writing. */
export function AloudOr({ table, allowed, trial, inSight, children }: AloudProps): JSX.Element {
  const [way, setWay] = useState<"speak" | "write" | null>(null);
  const text = words.value;
  if (!allowed || way === "write") return <>{children}</>;
  const write = (
    <Button icon={wand} {...(way === null && NEXT_STEP)} onClick={() => setWay("write")}>
      {text.write}
    </Button>
  );
  if (way === null) {
    return (
      <div class="sm-ways">
        <Button icon={talk} onClick={() => setWay("speak")}>
          {text.speak}
        </Button>
        {write}
      </div>
    );
  }
  return (
    <>
      {inSight && <SpellCard id={inSight} />}
      <ol class="sm-script">
        {text.script[trial].slice(inSight ? -1 : 0).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
      <div class="actions">
        <Button
          kind="primary"
          icon={tick}
          {...NEXT_STEP}
          onClick={() => table.play({ type: "perform" })}
        >
          {text.done}
        </Button>
        {write}
      </div>
    </>
  );
}
