import type { JSX } from "preact";
import { levelNames, namesOf } from "#client/tabletop/names.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import { SeatBadge } from "#client/ui/seat-badge.tsx";
import type { Level } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import exit from "~icons/game-icons/exit-door";
import dice from "~icons/game-icons/rolling-dices";
import { tableWords } from "../words/table.ts";
import { awaitedAt } from "./awaited.ts";

const words = tableWords.of("waiting");

export function WaitingSeats({
  id,
  model,
  level,
}: {
  id: string;
  model: TableModel;
  level: Level;
}): JSX.Element {
  const { seats, you, host, hostSeat } = model.snapshot.value;
  const names = namesOf(seats);
  const text = words.value;
  return (
    <ol class="waiting-seats" aria-label={text.seats}>
      {seats.map((occupant, seat) => {
        const empty = occupant.kind === "empty";
        const awaited = empty && awaitedAt(id, seat);
        const name = awaited ? text.awaited(awaited) : at(names, seat);
        const roles = [
          seat === you && text.you,
          seat === hostSeat && text.host,
          occupant.level && `${text.bot} · ${levelNames.value[occupant.level]}`,
        ].filter(Boolean);
        return (
          <li key={seat} class={occupant.kind}>
            {!empty && <SeatBadge seat={seat} name={name} picture={occupant.picture} />}
            <span class="waiting-name">
              <strong dir="auto">{name}</strong> <span class="hint">{roles.join(" · ")}</span>
            </span>
            {host && empty && (
              <Button onClick={() => model.send({ type: "addBot", seat, level })}>
                {text.addBot}
              </Button>
            )}
            {host && !empty && seat !== you && (
              <Button
                kind="quiet"
                icon={exit}
                label={text.remove(name)}
                onClick={() => model.send({ type: "remove", seat })}
              />
            )}
            {seat === you && (
              <Button kind="quiet" onClick={() => model.send({ type: "leave" })}>
                {text.leave}
              </Button>
            )}
            {seat === you && occupant.alias && (
              <span class="waiting-redraw">
                <Button icon={dice} onClick={() => model.send({ type: "redraw" })}>
                  {text.redraw}
                </Button>
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
