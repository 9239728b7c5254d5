// What the host of a shared raid sees of the phones, and can do when one of them dies.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "#client/net/connection.ts";
import { randomToken } from "#client/net/random.ts";
import { tableUrl } from "#client/net/site.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { TextField } from "#client/ui/fields.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import { SeatBadge } from "#client/ui/seat-badge.tsx";
import type { Seat } from "#shared/engine/game.ts";
import type { Options } from "#shared/games/raid/options.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type { Presence } from "#shared/protocol/messages.ts";
import { pairsOf } from "../seating.ts";
import { standingOf } from "./raid-list.tsx";
import type { SavedRaid, Shared } from "./raid-notes.ts";
import { playFor } from "./saved-raids.ts";
import { Invitation, knownAs } from "./sharing.tsx";
import { helperWords } from "./words/helper.ts";
import "./phones.css";

const words = helperWords.of("phones");
const ROLL_CALL_MS = 4000;

export interface PhonesProps {
  model: TableModel<Raid>;
  raid: SavedRaid;
  table: Shared;
  /** The seats whose phones answer, or null while that is not known. */
  present: Seat[] | null;
  onTakeBack(): void;
}

interface Phone {
  seat: Seat;
  name: string;
  picture: string | null;
  state: "connected" | "away" | "here" | "bot";
}

/** A phone whose battery dies says no goodbye, so the table is asked who still answers. */
export function usePresent(
  connection: Connection,
  presence: Presence | null,
  asking: boolean,
): Seat[] | null {
  const [quiet, setQuiet] = useState<Seat[]>([]);
  useEffect(() => {
    if (presence?.quiet) setQuiet(presence.quiet);
    else if (presence) connection.rollCall?.();
  }, [presence]);
  useEffect(() => {
    if (!asking) return;
    const timer = setInterval(() => document.hidden || connection.rollCall?.(), ROLL_CALL_MS);
    return () => clearInterval(timer);
  }, [connection, asking]);
  return presence?.seats.filter((seat) => !quiet.includes(seat)) ?? null;
}

function phonesOf({ model, table, present }: PhonesProps): Phone[] {
  const { seats, you } = model.snapshot.value;
  return seats.flatMap(({ kind, name, picture, standIn }, seat): Phone | [] => {
    if (kind !== "human" || seat === you) return [];
    const phone = { seat, name: name ?? "", picture };
    if (standIn) return { ...phone, state: "bot" };
    if (table.playsFor?.includes(seat)) return { ...phone, state: "here" };
    return { ...phone, state: present?.includes(seat) === false ? "away" : "connected" };
  });
}

/** The seat's new key is in the link, which one phone alone should open. */
function HandOver({
  phone,
  onDone,
  ...props
}: PhonesProps & { phone: Phone; onDone(): void }): JSX.Element {
  const { model, raid, table } = props;
  const [name, setName] = useState(phone.name);
  const [key] = useState(randomToken);
  const [given, setGiven] = useState(false);
  const { seat } = phone;
  const say = words.value;
  const give = async (to: { key: string; name: string } | null): Promise<void> => {
    if (!(await model.send({ type: "handOver", seat, to, nonce: to?.key }))) return;
    playFor(raid.id, seat, false);
    if (to) setGiven(true);
    else onDone();
  };
  if (given) {
    return (
      <>
        <p>{say.scan(phone.name)}</p>
        <Invitation url={`${tableUrl(table.id)}#key=${key}`} label={say.seatLink} />
        <Button kind="primary" onClick={onDone}>
          {say.done}
        </Button>
      </>
    );
  }
  return (
    <>
      <p>{say.giving(phone.name)}</p>
      {raid.view.mode === "light" && <p class="hint">{say.cardless}</p>}
      <TextField label={say.who} value={name} maxLength={LIMITS.nameLength} onChange={setName} />
      <div class="actions">
        <Button kind="primary" onClick={() => give({ key, name: name.trim() || phone.name })}>
          {say.toPhone}
        </Button>
        {phone.state !== "bot" && <Button onClick={() => give(null)}>{say.toBot}</Button>}
      </div>
    </>
  );
}

function Row({
  phone,
  onGive,
  model,
  raid,
}: PhonesProps & { phone: Phone; onGive(): void }): JSX.Element {
  const { seat, name, state } = phone;
  const { options, seats, outcome } = model.snapshot.value;
  const say = words.value;
  return (
    <li data-state={state}>
      <SeatBadge {...phone} />
      <p>
        <b translate={false}>{name}</b> · <span>{say.states[state]}</span>
        <span class="hint">{pairsOf(seat, seats.length, options as Options)}</span>
      </p>
      {!outcome && seats[seat]?.standIn !== "resigned" && (
        <div class="actions">
          {state !== "bot" && (
            <Button onClick={() => playFor(raid.id, seat, state !== "here")}>
              {state === "here" ? say.stop : say.play}
            </Button>
          )}
          <Button onClick={onGive}>{say.give}</Button>
        </div>
      )}
    </li>
  );
}

export function PhonesDialog({
  onClose,
  ...props
}: PhonesProps & { onClose(): void }): JSX.Element {
  const { raid, table, onTakeBack } = props;
  const [giving, setGiving] = useState<Seat | null>(null);
  const phones = phonesOf(props);
  const given = phones.find(({ seat }) => seat === giving);
  const say = words.value;
  if (given) {
    return (
      <Dialog key="giving" title={say.give} class="raid-invitation" onClose={() => setGiving(null)}>
        <HandOver {...props} phone={given} onDone={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog title={say.title} class="raid-phones" onClose={onClose}>
      <ul>
        {phones.map((phone) => (
          <Row key={phone.seat} {...props} phone={phone} onGive={() => setGiving(phone.seat)} />
        ))}
      </ul>
      {!raid.outcome && (
        <>
          <Button onClick={onTakeBack}>{say.takeBack}</Button>
          <p class="hint">{say.takingBack(standingOf(raid))}</p>
        </>
      )}
      <details class="raid-fold raid-invitation">
        <summary>{say.watch}</summary>
        <Invitation url={tableUrl(table.id)} />
      </details>
    </Dialog>
  );
}

/** Names those who are away, unless the host already plays for them. */
export function AwayNotice({
  onMore,
  ...props
}: PhonesProps & { onMore(): void }): JSX.Element | null {
  const { raid, model } = props;
  const { seats, options } = model.snapshot.value;
  const away = phonesOf(props).filter(({ state }) => state === "away");
  if (away.length === 0 || raid.outcome) return null;
  const names = listOf(
    away.map(({ name, seat }) => knownAs(name, seat, seats.length, options as Options)),
  );
  const say = words.value;
  const standIn = (): void => {
    for (const { seat } of away) playFor(raid.id, seat, true);
  };
  return (
    <div class="banner raid-away" role="alert">
      {say.away(names, away.length)}
      <span class="actions">
        <Button onClick={standIn}>{say.playFor(names)}</Button>
        <Button onClick={onMore}>{say.more}</Button>
      </span>
    </div>
  );
}
