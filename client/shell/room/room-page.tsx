import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { derivedKey } from "#client/net/join.ts";
import { forgetRoom, myRoom, rememberRoom } from "#client/net/my-rooms.ts";
import { useRoom } from "#client/tabletop/use-room.ts";
import { Loading } from "#client/ui/notices.tsx";
import { readRoomId } from "#shared/protocol/links.ts";
import { useLooking } from "../calls/looking.ts";
import { useCalls } from "../calls/use-calls.ts";
import { AtTable } from "./at-table.tsx";
import { Doorstep, isShut, Knocking, Shut } from "./doorstep.tsx";
import { useFollowing } from "./following.ts";
import { useBroughtKeys } from "./household.ts";
import { Lounge } from "./lounge.tsx";
import { householdOf, type RoomProps } from "./room-model.ts";
import "./room.css";

/** Gives a table a step of its own in the history, so that Back leads to the room and not out of it. */
function useWayBack(isAtTable: boolean, back: () => void): void {
  useEffect(() => {
    if (!isAtTable) return undefined;
    if (!history.state?.atTable) history.pushState({ atTable: true }, "");
    addEventListener("popstate", back);
    return () => removeEventListener("popstate", back);
  }, [isAtTable]);
}

function InsideRoom(props: RoomProps): JSX.Element {
  const { room, inside, you } = props;
  const household = householdOf(inside, you);
  const brought = useBroughtKeys(
    inside,
    room.key,
    household.filter(({ id }) => id !== you),
  );
  const [table, show] = useFollowing(
    inside,
    household.map(({ id }) => id),
  );
  const names = inside.members.map(({ name }) => name);
  useEffect(() => {
    rememberRoom(inside.id, room.key, names);
    history.replaceState(history.state, "", `/r/${inside.id}`);
  }, [inside.id, JSON.stringify(names)]);
  useCalls([{ kind: "room", id: readRoomId(inside.id).door, key: room.key }]);
  useWayBack(table !== null, () => show(null));
  if (!table) return <Lounge {...props} brought={brought} show={show} />;
  if (!brought) return <Loading />;
  const seated = table.seats.flatMap(({ member }) =>
    member === you ? room.key : (brought.get(member ?? -1) ?? []),
  );
  const keys = seated.length > 0 ? seated : [room.key];
  return (
    <AtTable key={[table.id, ...keys].join()} {...props} table={table} keys={keys} show={show} />
  );
}

export function RoomPage(): JSX.Element {
  const id = useRoute().params.id ?? "";
  const [key] = useState(() => myRoom(id)?.key ?? derivedKey(readRoomId(id).door));
  const room = useRoom(id, key);
  useLooking(room.connection);
  const [snapshot, link] = [room.snapshot.value, room.link.value];
  const isOut = link === "gone" || link === "uninvited" || snapshot?.standing === "invited";
  useEffect(() => {
    // A key that was removed is kept, so that coming back by the same link does not undo it.
    if (link === "removed") rememberRoom(id, key);
    else if (isOut) forgetRoom(id);
  }, [isOut, link]);
  if (isShut(link) || !snapshot) return <Shut link={link} />;
  const { standing, inside, you, alias } = snapshot;
  if (standing === "knocking") return <Knocking alias={alias ?? ""} />;
  if (standing !== "member" || !inside) return <Doorstep room={room} />;
  return <InsideRoom room={room} inside={inside} you={you} />;
}
