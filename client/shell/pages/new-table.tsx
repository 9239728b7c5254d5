import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { hostTable } from "#client/net/host-table.ts";
import type { Player } from "#client/net/local.ts";
import { pathOf } from "#client/net/my-tables.ts";
import { ownName } from "#client/tabletop/names.ts";
import { Button } from "#client/ui/button.tsx";
import { explain } from "#client/ui/errors.ts";
import { Choice } from "#client/ui/fields.tsx";
import { language } from "#client/ui/language.ts";
import { Page } from "#client/ui/page.tsx";
import { toast } from "#client/ui/toast.tsx";
import { range } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import { LISTED_CLOCK } from "#shared/table/create.ts";
import { GameHeading } from "../game-heading.tsx";
import { resting } from "../offer.ts";
import { Resting } from "../resting/resting.ts";
import { NameField } from "../table/name-field.tsx";
import { startLocal } from "../table/start-local.ts";
import { TableFields, type TablePlan } from "../table/table-fields.tsx";
import { tableWords } from "../words/table.ts";
import { LocalPlayer } from "./local-players.tsx";
import { type GameProps, WithGame } from "./with-game.tsx";
import "./new-table.css";

const PLACES = ["link", "device", "lobby"] as const;
type Where = (typeof PLACES)[number];

const words = tableWords.of("newTable");

function NewTable({ listing, client }: GameProps): JSX.Element {
  const { route } = useLocation();
  const { game } = client;
  const [chosen, setWhere] = useState<Where | null>(null);
  const [isOnline] = useState(navigator.onLine);
  const where = chosen ?? (isOnline && !resting.value ? "link" : "device");
  const [plan, setPlan] = useState<TablePlan>(() => ({
    options: optionsOf(game),
    seats: listing.seats,
    clock: null,
  }));
  const [others, setOthers] = useState<Record<number, Player>>({});
  const [busy, setBusy] = useState(false);
  const otherSeats = range(plan.seats).slice(1);
  const playerAt = (seat: number): Player => others[seat] ?? { level: "normal" };

  const make = async (): Promise<{ path: string } | Failure> => {
    const you = { name: ownName() };
    if (where === "device") {
      return startLocal(game, {
        options: plan.options,
        players: [you, ...otherSeats.map(playerAt)],
      });
    }
    const request = { game: game.id, ...plan, listed: where === "lobby", language: language.value };
    const made = await hostTable(request, [you]);
    return "error" in made ? made : { path: pathOf(made) };
  };
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setBusy(true);
    const made = await make();
    setBusy(false);
    if (!("error" in made)) return route(made.path, true);
    if (made.error.reason === "resting") resting.value = true;
    toast(explain(made.error));
  };
  const move = (place: Where): void => {
    setWhere(place);
    if (place === "lobby" || where === "lobby")
      setPlan({ ...plan, clock: place === "lobby" ? LISTED_CLOCK : null });
  };

  const text = words.value;
  return (
    <Page title={listing.title.value}>
      <form class="sheet new-table" onSubmit={submit}>
        <GameHeading game={game.id} />
        {resting.value && <Resting />}
        <Choice
          label={text.where}
          value={where}
          choices={PLACES.map((value) => ({ value, ...text[value] }))}
          onChange={move}
        />
        <NameField listed={where === "lobby"} />
        <TableFields client={client} plan={plan} online={where !== "device"} onChange={setPlan} />
        {where === "device" &&
          otherSeats.map((seat) => (
            <LocalPlayer
              key={seat}
              seat={seat}
              player={playerAt(seat)}
              onChange={(player) => setOthers({ ...others, [seat]: player })}
            />
          ))}
        <div class="new-table-submit">
          <Button submit kind="primary" whyNot={busy && text.busy}>
            {where === "device" ? text.start : text.create}
          </Button>
        </div>
      </form>
    </Page>
  );
}

export function NewTablePage(): JSX.Element {
  return <WithGame>{(game) => <NewTable {...game} />}</WithGame>;
}
