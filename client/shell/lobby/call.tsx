import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keyFor } from "#client/net/join.ts";
import { RemoteConnection } from "#client/net/remote.ts";
import { api } from "#client/net/site.ts";
import { namesOf } from "#client/tabletop/names.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import { playSound } from "#client/ui/sound.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import { titleOf } from "../catalogue.ts";
import { notify } from "../frame/turn-alert.ts";
import { lobbyWords } from "../words/lobby.ts";
import { awaitAt, type Wait } from "./awaiting.tsx";
import { namesAt } from "./use-lobby.ts";
import { moveTo, useOtherTable } from "./use-other-table.ts";
import { useSeating } from "./use-seating.ts";

const words = lobbyWords.of("lobby");

/** A listing lapses without news. Opening the table again is news, if someone is still looking. */
const RENEWAL_MS = 10 * 60_000;
/** The call comes in mid-game, and a tap meant for the board must not give the seat up. */
const STRAY_TAP_MS = 800;

/** Holds the table open, which is what keeps its player present in the lobby. */
function useSnapshot(id: string): Snapshot | null {
  const [snapshot, setSnapshot] = useState<Snapshot | null>(null);
  useEffect(() => {
    const connect = (): RemoteConnection => {
      const opened = new RemoteConnection({ origin: api.origin, table: id, key: keyFor(id) });
      opened.open({ snapshot: setSnapshot, update: setSnapshot });
      return opened;
    };
    let connection = connect();
    const timer = setInterval(() => {
      if (document.hidden) return;
      connection.close();
      connection = connect();
    }, RENEWAL_MS);
    return () => {
      clearInterval(timer);
      connection.close();
    };
  }, [id]);
  return snapshot;
}

interface ArrivalProps {
  id: string;
  snapshot: Snapshot;
  onGiveUp(): void;
}

function Arrival({ id, snapshot, onGiveUp }: ArrivalProps): JSX.Element {
  const { game, seats, you, status } = snapshot;
  const [shown] = useState(Date.now);
  const text = words.value;
  const others = namesOf(seats).filter((_, seat) => seat !== you && seats[seat]?.kind !== "empty");
  useEffect(() => {
    const { title } = document;
    const called = `● ${text.come}`;
    document.title = called;
    playSound("good");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
    if (document.hidden && globalThis.Notification?.permission === "granted") {
      notify(text.come, titleOf(game)).catch(() => undefined);
    }
    return () => {
      if (document.title === called) document.title = title;
    };
  }, []);
  return (
    <Dialog title={text.come}>
      <p>
        {text.comeText(listOf(others), titleOf(game))} {status === "playing" && text.started}
      </p>
      <div class="actions">
        <a class="button primary" href={`/t/${id}`} autofocus>
          {text.go}
        </a>
        <Button onClick={() => Date.now() > shown + STRAY_TAP_MS && onGiveUp()}>
          {text.giveUp}
        </Button>
      </div>
      <p class="hint">{text.kept}</p>
    </Dialog>
  );
}

function Elsewhere({ id, game }: Wait): JSX.Element | null {
  const other = useOtherTable(id, game);
  const [declined, setDeclined] = useState<string[]>([]);
  const { enter, whyNot } = useSeating();
  if (!other || declined.includes(other.id)) return null;
  const decline = (): void => setDeclined([...declined, other.id]);
  const text = words.value;
  return (
    <Dialog title={text.come} onClose={decline}>
      <p>{text.elsewhere(listOf(namesAt(other)))}</p>
      <div class="actions">
        <Button kind="primary" whyNot={whyNot} onClick={() => enter(() => moveTo(other, id))}>
          {text.move}
        </Button>
        <Button onClick={decline}>{text.stay}</Button>
      </div>
    </Dialog>
  );
}

function Watch({ onOver, ...wait }: Wait & { onOver(): void }): JSX.Element | null {
  const { id, known } = wait;
  const snapshot = useSnapshot(id);
  if (!snapshot || snapshot.you === null || snapshot.status === "finished") return null;
  const people = snapshot.seats.filter(({ kind }) => kind === "human").length;
  if (snapshot.status === "waiting" && people <= known) return <Elsewhere {...wait} />;
  const giveUp = (): void => {
    onOver();
    api.command(id, keyFor(id), { type: "leave" });
  };
  return <Arrival id={id} snapshot={snapshot} onGiveUp={giveUp} />;
}

/** Calls a player away from their bot when someone comes to the table where they wait. */
export function Call(wait: Wait): JSX.Element | null {
  const [isOver, setOver] = useState(false);
  const end = (): void => {
    awaitAt(null);
    setOver(true);
  };
  return isOver ? null : <Watch {...wait} onOver={end} />;
}
