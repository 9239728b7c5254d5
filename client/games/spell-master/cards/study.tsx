import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import type { SpellId } from "#shared/games/spell-master/content/card.ts";
import pencil from "~icons/game-icons/pencil";
import { again } from "../icons.ts";
import { Tracing } from "../wand/tracing.tsx";
import { deskWords } from "../words/desk.ts";
import { SpellCard } from "./spell-card.tsx";

const words = deskWords.of("study");

/** A card to learn, which turns into a pad on which to try its gesture. */
export function Study(props: { spell: SpellId; children?: ComponentChildren }): JSX.Element {
  const [practising, setPractising] = useState(false);
  return (
    <div class="sm-study" data-studied={props.spell}>
      {practising ? <Tracing spell={props.spell} /> : <SpellCard id={props.spell} />}
      <div class="actions">
        <Button icon={practising ? again : pencil} onClick={() => setPractising(!practising)}>
          {practising ? words.value.read : words.value.practise}
        </Button>
        {props.children}
      </div>
    </div>
  );
}
