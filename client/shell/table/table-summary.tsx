import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { toast } from "#client/ui/toast.tsx";
import { presetOf } from "#shared/engine/presets.ts";
import { tableWords } from "../words/table.ts";
import { clockLabel } from "./table-fields.tsx";

const words = tableWords.of("summary");

/** What has been chosen for a table, in one line. Guests are told when the host changes it. */
export function TableSummary({ model }: { model: TableModel }): JSX.Element {
  const { client } = model;
  const { options, seats, clock, host } = model.snapshot.value;
  const text = words.value;
  const preset = presetOf(client.game, options as object);
  const named = preset ? client.presets?.value[preset.id]?.label : text.own;
  const timed = clock ? text.clock(clockLabel(clock.seconds)) : text.noClock;
  const line = [named, text.seats(seats.length), timed].filter(Boolean).join(" · ");
  const chosen = JSON.stringify([options, seats.length, clock]);
  const known = useRef(chosen);
  useEffect(() => {
    if (known.current !== chosen && !host) toast(text.changed(line));
    known.current = chosen;
  }, [chosen]);
  return <p class="hint table-summary">{line}</p>;
}
