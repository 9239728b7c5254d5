import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Connection } from "#client/net/connection.ts";
import { forgetTable, myTable, rememberTable, standsAs } from "#client/net/my-tables.ts";
import { gistOf, hasPlace } from "#client/net/standing.ts";
import { useTable } from "#client/tabletop/use-table.ts";
import { explain } from "#client/ui/errors.ts";
import { Loading, Notice, Outdated } from "#client/ui/notices.tsx";
import type { Outcome } from "#shared/engine/game.ts";
import { RESTING } from "#shared/protocol/errors.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import { useCalls } from "../calls/use-calls.ts";
import { loadGame } from "../catalogue.ts";
import { Frame } from "../frame/frame.tsx";
import { Resting } from "../resting/resting.ts";
import { useResting } from "../resting/use-resting.ts";
import { tableWords } from "../words/table.ts";
import { Crowded } from "./crowded.tsx";
import { NoGame } from "./no-game.tsx";
import type { TablePlace } from "./table-props.ts";
import { WaitingRoom } from "./waiting-room.tsx";

const words = tableWords.of("tablePage");

function useMyTables({ id, key }: TablePlace, snapshot: Snapshot | undefined, gone: boolean): void {
  // A room's tables are reached through the room.
  const stands = snapshot && !snapshot.room && hasPlace(snapshot) ? standsAs(snapshot, key) : null;
  useEffect(() => {
    if (gone) forgetTable(id);
    if (gone || !snapshot) return;
    if (stands) rememberTable({ id, key, game: snapshot.game, ...stands });
    // A key that came in the fragment is now kept, and must not be passed on with the address.
    if (location.hash.startsWith("#key=")) history.replaceState(null, "", location.pathname);
  }, [id, key, JSON.stringify(stands), gone, snapshot === undefined]);
}

/** Has an online seat call this device, and keeps the app's badge in step with its turn. */
function useSeatCalls({ id, key }: TablePlace, snapshot: Snapshot | undefined): void {
  const gist = snapshot && key !== null ? gistOf(snapshot) : null;
  useCalls(key !== null && gist && gist.you !== null ? [{ kind: "table", id, key }] : []);
  const turn = gist?.standing === "yourTurn" ? { deadline: gist.deadline } : null;
  useEffect(() => {
    if (!gist || !("setAppBadge" in navigator)) return;
    import("#client/net/badge.ts").then(
      ({ noteTurn }) => noteTurn(id, turn),
      () => undefined,
    );
  }, [id, gist === null, JSON.stringify(turn)]);
}

export interface TablePageProps {
  place: TablePlace;
  connection: Connection;
  warning?: string;
  onFinished?(outcome: Outcome): void;
  /** Told that the table is part of a room, with the key that opens it. */
  onRoom?(room: string, key: string): void;
}

/** A table in whatever state it is: unreachable, unknown, waiting or being played. */
export function TablePage(props: TablePageProps): JSX.Element {
  const { place, connection, warning, onFinished, onRoom } = props;
  const table = useTable(connection, loadGame);
  const model = table.model.value;
  const link = table.link.value;
  const snapshot = model?.snapshot.value;
  useMyTables(place, snapshot, link === "gone" || link === "removed");
  useSeatCalls(place, snapshot);
  const isResting = useResting(link === "lost");
  useEffect(() => {
    if (snapshot?.outcome) onFinished?.(snapshot.outcome);
  }, [snapshot?.status]);
  useEffect(() => {
    if (snapshot?.room && place.key) onRoom?.(snapshot.room, place.key);
  }, [snapshot?.room]);

  const text = words.value;
  if (link === "outdated") return <Outdated />;
  if (link === "no_game") return <NoGame />;
  if (link === "gone") return <Notice title={text.gone} text={text.goneText} />;
  if (link === "removed" || link === "locked")
    return <Notice title={text[link]} text={text.barredText} />;
  if (link === "crowded") return <Crowded id={place.id} />;
  if (!model && isResting) return <Resting page game={myTable(place.id)?.game} />;
  if (!model)
    return link === "lost" ? (
      <Notice title={text.unreachable} text={text.unreachableText} />
    ) : (
      <Loading />
    );
  const cutOff = isResting ? explain(RESTING.error) : text.reconnecting;
  const shown = {
    place,
    model,
    presence: table.presence.value,
    warning: link === "lost" ? cutOff : warning,
  };
  return snapshot?.status === "waiting" ? <WaitingRoom {...shown} /> : <Frame {...shown} />;
}
