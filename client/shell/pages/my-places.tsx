import type { JSX } from "preact";
import { myRooms } from "#client/net/my-rooms.ts";
import { type Callable, isCalled, obstacle } from "#client/net/push.ts";
import { NotifyMe } from "../calls/notify-me.tsx";
import { callablePlaces } from "../calls/turn-on.ts";
import { useCalls } from "../calls/use-calls.ts";
import { Homecoming } from "../player/homecoming.tsx";
import { catchUp, roomSeats } from "./catch-up.ts";
import { MyRooms } from "./my-rooms.tsx";
import { MyTables } from "./my-tables.tsx";
import { useRefresh } from "./use-refresh.ts";

/** What the home page adds for a browser that has played. */
export function MyPlaces(): JSX.Element {
  const redraw = useRefresh(catchUp);
  const rooms = myRooms();
  const seats = rooms.flatMap(({ id, key }): Callable[] => {
    const table = roomSeats.value[id]?.table;
    return table ? [{ kind: "table", id: table, key }] : [];
  });
  // A seat that has come from a linked device may never have been opened on this one.
  const places = [...callablePlaces(), ...seats];
  useCalls(places);
  return (
    <>
      <MyRooms rooms={rooms} />
      <MyTables redraw={redraw} />
      {places.length > 0 && !isCalled() && !obstacle() && <NotifyMe />}
      <Homecoming />
    </>
  );
}
