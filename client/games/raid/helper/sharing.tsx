import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hostTable } from "#client/net/host-table.ts";
import { tableUrl } from "#client/net/site.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { explain } from "#client/ui/errors.ts";
import { Choice, Toggle } from "#client/ui/fields.tsx";
import { QrCode, ShareLink } from "#client/ui/share.tsx";
import { range } from "#shared/engine/list.ts";
import { PAIRS } from "#shared/games/raid/content/decks.ts";
import { ending } from "#shared/games/raid/damage.ts";
import type { Raid, View } from "#shared/games/raid/shapes.ts";
import { positionOf } from "#shared/games/raid/view.ts";
import phone from "~icons/game-icons/smartphone";
import type { Shared } from "./raid-notes.ts";
import { helperWords as helperArea } from "./words/helper.ts";
import { words as helperWords } from "./words.ts";

const words = helperArea.of("sharing");

interface ShareProps {
  view: View;
  onShared(table: Shared): void;
}

function ShareForm({ view, onShared }: ShareProps): JSX.Element {
  const [phones, setPhones] = useState(PAIRS);
  const [bossSeat, setBossSeat] = useState(true);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const say = words.value;

  const create = async (): Promise<void> => {
    setBusy(true);
    const boss = bossSeat ? [{ name: helperWords.value.host }] : [];
    const players = [...range(phones).map(() => null), ...boss];
    const request = {
      game: "raid",
      seats: players.length,
      options: { ...view.options, bossSeat },
      from: view.round > 0 ? positionOf(view) : undefined,
      autoStart: true,
    };
    const made = await hostTable(request, players);
    setBusy(false);
    if ("error" in made) setProblem(explain(made.error));
    else onShared(made);
  };

  return (
    <>
      <p>{say.text}</p>
      <Choice
        label={say.phones}
        value={phones}
        choices={range(PAIRS).map((index) => ({ value: index + 1, label: index + 1 }))}
        onChange={setPhones}
      />
      <Toggle label={say.boss} hint={say.bossHint} value={bossSeat} onChange={setBossSeat} />
      <Button kind="primary" whyNot={busy && say.creating} onClick={create}>
        {say.create}
      </Button>
      <p class="hint raid-problem" role="alert">
        {problem}
      </p>
    </>
  );
}

function whyNotShared(view: View): string | null {
  if (ending(view)) return words.value.over;
  const halfPicked = view.round === 0 && view.pairs.some(({ pokemon }) => pokemon.length > 0);
  return halfPicked ? words.value.halfPicked : null;
}

function Invitation({ table }: { table: Shared }): JSX.Element {
  const url = tableUrl(table.id);
  return (
    <>
      <QrCode text={url} />
      <ShareLink label={words.value.link} url={url} />
    </>
  );
}

/** Moves the raid online. Once it is there, shows its code again, for latecomers to watch. */
export function ShareButton({
  table,
  ...props
}: ShareProps & { table: Shared | null }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        icon={phone}
        whyNot={!table && whyNotShared(props.view)}
        onClick={() => setOpen(true)}
      >
        {words.value.share}
      </Button>
      {open && (
        <Dialog title={words.value.title} class="raid-invitation" onClose={() => setOpen(false)}>
          {table ? <Invitation table={table} /> : <ShareForm {...props} />}
        </Dialog>
      )}
    </>
  );
}

interface GatheringProps {
  model: TableModel<Raid>;
  table: Shared;
  onCancel(): void;
}

/** What the helper shows while the phones join. */
export function Gathering({ model, table, onCancel }: GatheringProps): JSX.Element {
  const { seats, you } = model.snapshot.value;
  const guests = seats.filter((_, seat) => seat !== you);
  const seated = guests.filter(({ kind }) => kind !== "empty");
  const say = words.value;
  const addBots = async (): Promise<void> => {
    for (const [seat, { kind }] of seats.entries()) {
      if (kind === "empty") await model.send({ type: "addBot", seat, level: "normal" });
    }
  };
  return (
    <div class="sheet raid-invitation">
      <h2>{say.scan}</h2>
      <Invitation table={table} />
      <p role="status">
        {say.joined(seated.length, guests.length)}{" "}
        <b>{seated.flatMap(({ name }) => name ?? []).join(", ")}</b>
      </p>
      <div class="actions">
        <Button onClick={addBots}>{say.bots}</Button>
        <Button onClick={onCancel}>{helperWords.value.backHere}</Button>
      </div>
    </div>
  );
}
