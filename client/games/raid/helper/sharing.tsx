import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hostTable } from "#client/net/host-table.ts";
import { randomToken } from "#client/net/random.ts";
import { api, tableUrl } from "#client/net/site.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { explain } from "#client/ui/errors.ts";
import { Choice, Toggle } from "#client/ui/fields.tsx";
import { QrCode, ShareLink } from "#client/ui/share.tsx";
import { toast } from "#client/ui/toast.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { range } from "#shared/engine/list.ts";
import { PAIRS } from "#shared/games/raid/content/decks.ts";
import { ending } from "#shared/games/raid/damage.ts";
import type { Options } from "#shared/games/raid/options.ts";
import type { Raid, View } from "#shared/games/raid/shapes.ts";
import { positionOf } from "#shared/games/raid/view.ts";
import { likeness } from "#shared/text/names.ts";
import phone from "~icons/game-icons/smartphone";
import { pairName } from "../narration/names.ts";
import { hasNames, namesAt, pairsOf, phonesFor } from "../seating.ts";
import type { SavedRaid, Shared } from "./raid-notes.ts";
import { playFor } from "./saved-raids.ts";
import { helperWords as helperArea } from "./words/helper.ts";
import { words as helperWords } from "./words.ts";

const words = helperArea.of("sharing");

interface ShareProps {
  view: View;
  /** How many children play, if that is known. */
  headcount?: number;
  onShared(table: Shared): void;
}

function ShareForm({ view, headcount, onShared }: ShareProps): JSX.Element {
  const [phones, setPhones] = useState(headcount ?? phonesFor(view.options));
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

export function Invitation({ url, label }: { url: string; label?: string }): JSX.Element {
  return (
    <>
      <QrCode text={url} />
      <ShareLink label={label ?? words.value.link} url={url} />
    </>
  );
}

/** Moves the raid online. */
export function ShareButton(props: ShareProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={phone} whyNot={whyNotShared(props.view)} onClick={() => setOpen(true)}>
        {words.value.share}
      </Button>
      {open && (
        <Dialog title={words.value.title} class="raid-invitation" onClose={() => setOpen(false)}>
          <ShareForm {...props} />
        </Dialog>
      )}
    </>
  );
}

/** "Player 1 (Noé)": a host knows the children by their pairs, whatever they typed on their phones. */
export function knownAs(name: string, seat: Seat, seats: number, options: Options): string {
  const given = namesAt(seat, seats, options);
  const isKnown = given.length === 0 || given.some((each) => likeness(each) === likeness(name));
  return isKnown ? name : `${name} (${given.join(", ")})`;
}

interface GatheringProps {
  model: TableModel<Raid>;
  raid: SavedRaid;
  table: Shared;
  onCancel(): void;
}

/** What the helper shows while the phones join. */
export function Gathering({ model, raid, table, onCancel }: GatheringProps): JSX.Element {
  const { seats, you } = model.snapshot.value;
  const options = model.snapshot.value.options as Options;
  const guests = [...seats.entries()].filter(([seat]) => seat !== you);
  const free = guests.flatMap(([seat, { kind }]) => (kind === "empty" ? seat : []));
  const due = hasNames(options) ? undefined : free[0];
  const say = words.value;
  // Its buttons are below a phone's fold, and the fight that follows is read from the top.
  useEffect(() => () => scrollTo(0, 0), []);
  const addBots = async (): Promise<void> => {
    for (const seat of free) await model.send({ type: "addBot", seat, level: "normal" });
  };
  // Each such seat has a key that nobody keeps, so that it can be given to a phone later on.
  const playHere = async (): Promise<void> => {
    for (const seat of free) {
      const name = options.pairNames[seat] || pairName(seat);
      const answer = await api.command(table.id, randomToken(), { type: "sit", seat, name });
      if ("error" in answer) toast(explain(answer.error));
      else playFor(raid.id, seat, true);
    }
  };
  return (
    <div class="sheet raid-invitation">
      <h2>{hasNames(options) ? say.scanNamed : say.scan}</h2>
      <Invitation url={tableUrl(table.id)} />
      <p role="status">{say.joined(guests.length - free.length, guests.length)}</p>
      <ol class="raid-queue">
        {guests.map(([seat, { kind, name }]) => (
          <li key={seat} data-due={seat === due}>
            <span>{pairsOf(seat, seats.length, options)}</span>{" "}
            <b>{name ?? (kind === "bot" ? say.bot : seat === due && say.next)}</b>
          </li>
        ))}
      </ol>
      <div class="actions">
        <Button onClick={playHere}>{say.here}</Button>
        {options.mode === "full" && <Button onClick={addBots}>{say.bots}</Button>}
        <Button onClick={onCancel}>{helperWords.value.backHere}</Button>
      </div>
    </div>
  );
}
