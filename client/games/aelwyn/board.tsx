import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import { Arena } from "./arena/arena.tsx";
import { Herald } from "./arena/herald.tsx";
import { usePointing } from "./arena/pointing.ts";
import { Actions } from "./controls/actions.tsx";
import { useControls } from "./controls/controls.ts";
import { useKeptFocus } from "./controls/focus.ts";
import { Muster } from "./party/muster.tsx";
import { Party } from "./party/party.tsx";
import { Secret, usePlaque } from "./party/secret.tsx";
import { RoundBar, Tally } from "./tally/tally.tsx";
import "./board.css";

function Siege(given: BoardProps<Aelwyn>): JSX.Element {
  const plaque = usePlaque(given.view);
  const props = { ...given, view: plaque.shown };
  const { view, event, moves } = props;
  const controls = useControls(props);
  const siege = useKeptFocus();
  const pointing = usePointing(props);
  const [considered, setConsidered] = useState<number | null>(null);
  const preview = considered === null ? undefined : controls.prospects.get(considered)?.after;
  return (
    <div ref={siege} class="ael-siege">
      <RoundBar tower={view} />
      <Actions {...props} controls={controls} canPoint={pointing.point !== null} />
      <div class={`ael-arena ${view.spells.join(" ")}`}>
        <Arena {...props} controls={controls} pointing={pointing} onConsider={setConsidered} />
        <Herald {...props} />
      </div>
      <Party {...props} controls={controls} settled={!event || moves.length > 0} />
      <Tally tower={view} preview={preview} />
      <Secret {...plaque} />
    </div>
  );
}

export function Board(props: BoardProps<Aelwyn>): JSX.Element {
  return (
    <div class="ael-night">
      {props.view.phase.type === "choose" ? <Muster {...props} /> : <Siege {...props} />}
    </div>
  );
}
