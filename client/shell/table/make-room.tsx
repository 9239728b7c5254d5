import type { JSX } from "preact";
import { api } from "#client/net/site.ts";
import { Button } from "#client/ui/button.tsx";
import { explain } from "#client/ui/errors.ts";
import { toast } from "#client/ui/toast.tsx";
import sofa from "~icons/game-icons/sofa";
import { tableWords } from "../words/table.ts";
import type { TableProps } from "./table-props.ts";

const label = tableWords.of("makeRoom");

/** Turns a private table into a room. The table then sends everyone there, this player too. */
export function MakeRoom({
  place,
  model,
}: Pick<TableProps, "place" | "model">): JSX.Element | null {
  const { you, listed, room } = model.snapshot.value;
  const { id, key } = place;
  // A frame on another site cannot follow the others to the room.
  const isFramed = location.pathname.startsWith("/embed");
  if (key === null || you === null || listed || room || isFramed) return null;
  const make = async (): Promise<void> => {
    const made = await api.createRoom(key, { table: id, nonce: id });
    if ("error" in made && made.error.reason !== "in_room") toast(explain(made.error));
  };
  return (
    <Button icon={sofa} onClick={make}>
      {label.value}
    </Button>
  );
}
