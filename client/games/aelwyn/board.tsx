import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Tabletop } from "#client/tabletop/tabletop.tsx";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import { Arena } from "./arena/arena.tsx";
import { Herald } from "./arena/herald.tsx";
import { usePointing } from "./arena/pointing.ts";
import { Actions } from "./controls/actions.tsx";
import { useControls } from "./controls/controls.ts";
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
  const pointing = usePointing(props);
  const [considered, setConsidered] = useState<number | null>(null);
  const preview = considered === null ? undefined : controls.prospects.get(considered)?.after;
  const figures = (
    <>
      <Secret {...plaque} />
      <RoundBar tower={view} />
      <Tally tower={view} preview={preview} />
    </>
  );
  const isWarding = view.phase.type === "rock" && view.phase.rock === "black";
  const arena = (
    <div class={`ael-arena ${view.spells.join(" ")}`}>
      <Arena {...props} controls={controls} pointing={pointing} onConsider={setConsidered} />
      <Herald {...props} />
    </div>
  );
  return (
    <Tabletop
      class={`ael-night ael-siege ${isWarding ? "warding" : ""}`}
      figures={figures}
      board={arena}
      hand={<Party {...props} controls={controls} settled={!event || moves.length > 0} />}
      actions={<Actions {...props} controls={controls} canPoint={pointing.point !== null} />}
    />
  );
}

export function Board(props: BoardProps<Aelwyn>): JSX.Element {
  if (props.view.phase.type !== "choose") return <Siege {...props} />;
  return <Tabletop class="ael-night" board={<Muster {...props} />} />;
}
