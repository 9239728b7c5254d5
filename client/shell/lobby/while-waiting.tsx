import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { Button } from "#client/ui/button.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import { lobbyWords } from "../words/lobby.ts";
import { awaitAt } from "./awaiting.tsx";
import { namesAt } from "./use-lobby.ts";
import { moveTo, useOtherTable } from "./use-other-table.ts";
import { useSeating } from "./use-seating.ts";

const words = lobbyWords.of("lobby");

interface WaitingProps {
  id: string;
  snapshot: Snapshot;
}

function Pastimes({ id, snapshot: { game, seats } }: WaitingProps): JSX.Element {
  const { route } = useLocation();
  const other = useOtherTable(id, game);
  const { enter, whyNot } = useSeating();
  const playBot = (): void => {
    awaitAt({ id, game, known: seats.flatMap(({ alias }) => alias ?? []).length });
    route(`/play/${game}`);
  };
  const text = words.value;
  return (
    <div class="field">
      {other && (
        <p class="banner field" role="status">
          {text.elsewhere(listOf(namesAt(other)))}
          <Button whyNot={whyNot} onClick={() => enter(() => moveTo(other, id))}>
            {text.move}
          </Button>
        </p>
      )}
      <Button kind="primary" onClick={playBot}>
        {text.bot}
      </Button>
      <p class="hint">{text.botText}</p>
    </div>
  );
}

/** What someone who sits waiting for strangers can do meanwhile. A frame has no other page to go to. */
export function WhileWaiting({ id, snapshot }: WaitingProps): JSX.Element | null {
  const { listed, you, seats } = snapshot;
  const waits = listed && you !== null && seats.some(({ kind }) => kind === "empty");
  return waits && location.pathname.startsWith("/t/") ? (
    <Pastimes id={id} snapshot={snapshot} />
  ) : null;
}
