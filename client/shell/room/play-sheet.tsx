import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameClient, Listing } from "#client/tabletop/game-client.ts";
import { levelNames } from "#client/tabletop/names.ts";
import { type Proposal, takeProposal } from "#client/tabletop/series.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { Choice, Toggle } from "#client/ui/fields.tsx";
import { toast } from "#client/ui/toast.tsx";
import { LEVELS, type Level } from "#shared/engine/game.ts";
import { equal } from "#shared/engine/json.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import type { Member } from "#shared/protocol/room.ts";
import start from "~icons/game-icons/play-button";
import { loadGame } from "../catalogue.ts";
import { TableFields, type TablePlan } from "../table/table-fields.tsx";
import { roomWords } from "../words/room.ts";
import type { RoomProps } from "./room-model.ts";

const words = roomWords.of("playSheet");

interface PlaySheetProps extends RoomProps {
  listing: Listing;
  free: Member[];
  /** In place of the game's title and its first preset. */
  proposed?: Proposal | null;
  onClose(): void;
}

function Sheet({
  room,
  listing,
  client,
  free,
  proposed,
  onClose,
}: PlaySheetProps & { client: GameClient }): JSX.Element {
  const { game } = client;
  const seatsFor = (options: object, people: number): number => {
    const { min, max } = game.seats(options);
    return Math.max(min, Math.min(max, people > 1 ? people : listing.seats));
  };
  const [plan, setPlan] = useState<TablePlan>(() => {
    const options = proposed?.options ?? optionsOf(game);
    return { options, seats: seatsFor(options, free.length), clock: null };
  });
  const [resting, setResting] = useState<number[]>([]);
  const [split, setSplit] = useState(false);
  const [level, setLevel] = useState<Level>("normal");
  const [busy, setBusy] = useState(false);
  const players = free.map(({ id }) => id).filter((id) => !resting.includes(id));
  const tables = Math.ceil(players.length / plan.seats);
  const bots = (split ? tables : 1) * plan.seats - players.length;
  const tick = (id: number, plays: boolean): void => {
    setResting(plays ? resting.filter((other) => other !== id) : [...resting, id]);
    setPlan({ ...plan, seats: seatsFor(plan.options, players.length + (plays ? 1 : -1)) });
  };
  const play = async (): Promise<void> => {
    setBusy(true);
    if (await room.send({ type: "play", game: game.id, ...plan, players, split, level })) {
      takeProposal(game.id, "room");
      onClose();
    } else setBusy(false);
  };
  const vote = (): void => {
    room.send({ type: "vote", game: game.id });
    onClose();
  };
  const text = words.value;
  const foot = (
    <>
      <Button
        kind="primary"
        icon={start}
        whyNot={(busy && text.busy) || (players.length === 0 && text.nobody)}
        onClick={play}
      >
        {text.play}
      </Button>
      {free.length > 1 && <Button onClick={vote}>{text.vote}</Button>}
    </>
  );
  return (
    <Dialog
      title={(proposed && equal(proposed.options, plan.options) ? proposed : listing).title.value}
      foot={foot}
      onClose={onClose}
    >
      <fieldset class="field room-players">
        <legend>{text.who}</legend>
        {free.map(({ id, name }) => (
          <Toggle
            key={id}
            label={name}
            value={!resting.includes(id)}
            onChange={(plays) => tick(id, plays)}
          />
        ))}
      </fieldset>
      {tables > 1 && (
        <Choice
          label={text.tooMany}
          value={split}
          choices={[
            { value: false, label: text.oneTable, hint: text.oneTableText },
            { value: true, label: text.tables(tables) },
          ]}
          onChange={setSplit}
        />
      )}
      <TableFields client={client} plan={plan} online onChange={setPlan} />
      {bots > 0 && (
        <Choice
          label={text.bots(bots)}
          value={level}
          choices={LEVELS.map((value) => ({ value, label: levelNames.value[value] }))}
          onChange={setLevel}
        />
      )}
    </Dialog>
  );
}

/** How the host sets a game up. It opens once the game's code is here. */
export function PlaySheet(props: PlaySheetProps): JSX.Element | null {
  const [client, setClient] = useState<GameClient | null>(null);
  useEffect(() => {
    loadGame(props.listing.id).then(setClient, () => {
      toast(words.value.unreachable);
      props.onClose();
    });
  }, [props.listing]);
  return client?.game.id === props.listing.id ? <Sheet {...props} client={client} /> : null;
}
