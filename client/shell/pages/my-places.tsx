import type { JSX } from "preact";
import { Homecoming } from "../player/homecoming.tsx";
import { MyRooms } from "./my-rooms.tsx";
import { MyTables } from "./my-tables.tsx";

/** What the home page adds for a browser that has played. */
export function MyPlaces(): JSX.Element {
  return (
    <>
      <MyRooms />
      <MyTables />
      <Homecoming />
    </>
  );
}
