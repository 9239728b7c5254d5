import type { JSX } from "preact";
import type { GameClient } from "#client/tabletop/game-client.ts";
import { roughly } from "#client/ui/duration.ts";
import { Choice } from "#client/ui/fields.tsx";
import { range } from "#shared/engine/list.ts";
import type { Clock } from "#shared/protocol/commands.ts";
import { tableWords } from "../words/table.ts";
import { GameOptions } from "./game-options.tsx";

const words = tableWords.of("tableFields");

const CLOCKS = [30, 90, 300, 86_400, 604_800];

export function clockLabel(seconds: number): string {
  return roughly(seconds * 1000);
}

export interface TablePlan {
  options: object;
  seats: number;
  clock: Clock | null;
}

interface TableFieldsProps {
  client: GameClient;
  plan: TablePlan;
  /** A table in the page has no clock. */
  online: boolean;
  onChange(plan: TablePlan): void;
}

/** What a host chooses for a table, when making it and again while waiting. */
export function TableFields({ client, plan, online, onChange }: TableFieldsProps): JSX.Element {
  const text = words.value;
  const { min, max } = client.game.seats(plan.options);
  const setOptions = (options: object): void => {
    const allowed = client.game.seats(options);
    onChange({ ...plan, options, seats: Math.max(allowed.min, Math.min(allowed.max, plan.seats)) });
  };
  const clocks = CLOCKS.map((value) => ({ value, label: clockLabel(value), hint: text.hint }));
  return (
    <>
      <GameOptions client={client} options={plan.options} onChange={setOptions} />
      {min < max && (
        <Choice
          label={text.seats}
          value={plan.seats}
          choices={range(max - min + 1).map((extra) => ({
            value: min + extra,
            label: min + extra,
          }))}
          onChange={(seats) => onChange({ ...plan, seats })}
        />
      )}
      {online && (
        <Choice
          label={text.clock}
          value={plan.clock?.seconds ?? 0}
          choices={[{ value: 0, label: text.none }, ...clocks]}
          onChange={(seconds) => onChange({ ...plan, clock: seconds ? { seconds } : null })}
        />
      )}
    </>
  );
}
