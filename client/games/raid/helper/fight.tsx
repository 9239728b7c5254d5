import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "#client/net/connection.ts";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { useTable } from "#client/tabletop/use-table.ts";
import { Button } from "#client/ui/button.tsx";
import type { Seat } from "#shared/engine/game.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import phone from "~icons/game-icons/smartphone";
import { client } from "../index.ts";
import { FightScreen, type Leaving } from "./fight-screen.tsx";
import { AwayNotice, PhonesDialog, usePresent } from "./phones.tsx";
import { standingOf } from "./raid-list.tsx";
import type { SavedRaid, Shared } from "./raid-notes.ts";
import { Gathering, ShareButton } from "./sharing.tsx";
import { useStandIn } from "./stand-in.ts";
import { words } from "./words.ts";

interface FightProps extends Leaving {
  raid: SavedRaid;
  /** To the raid's online table if it is shared, or else to its table in the page. */
  connection: Connection;
  unsaved: boolean;
  onSeen(snapshot: Snapshot): void;
  onShared(table: Shared): void;
  onTakeBack?(): void;
}

type Playing = FightProps & {
  model: TableModel<Raid>;
  board: BoardProps<Raid>;
  present: Seat[] | null;
};

function Table(props: Playing): JSX.Element {
  const { model, raid, onShared } = props;
  const { shared, title } = raid;
  const board = useStandIn(model, props.board, shared?.playsFor ?? []);
  const [managing, setManaging] = useState(false);
  const phones = shared && {
    model,
    raid,
    table: shared,
    present: props.present,
    onTakeBack: () => props.onTakeBack?.(),
  };
  const notice = phones && <AwayNotice {...phones} onMore={() => setManaging(true)} />;
  return (
    <>
      <FightScreen {...props} board={board} title={title} coached={!shared} notice={notice}>
        {shared ? (
          <Button icon={phone} onClick={() => setManaging(true)}>
            {words.value.phones}
          </Button>
        ) : (
          <ShareButton view={board.view} headcount={raid.headcount} onShared={onShared} />
        )}
      </FightScreen>
      {phones && managing && <PhonesDialog {...phones} onClose={() => setManaging(false)} />}
    </>
  );
}

/** A raid under way, in the page or at the online table that it was shared to. */
export function Fight(props: FightProps): JSX.Element {
  const { connection, raid, unsaved, onSeen, onTakeBack } = props;
  const { shared } = raid;
  const table = useTable<Raid>(connection, () => client);
  const model = table.model.value;
  const board = model?.board.value;
  const link = table.link.value;
  const say = words.value;
  const present = usePresent(connection, table.presence.value, shared !== null && !raid.outcome);
  const comeBack = (): void => onTakeBack?.();
  useLayoutEffect(() => model?.snapshot.subscribe(onSeen), [model]);
  return (
    <>
      <h1 class="visually-hidden">{raid.title ?? say.title}</h1>
      {unsaved && (
        <p class="raid-notice" role="alert">
          {say.unsaved}
        </p>
      )}
      {shared && link !== "open" && (
        <div class="actions raid-notice" role="status">
          {link === "connecting" || link === "lost" ? say.connecting : say.gone}{" "}
          {say.lastSeen(standingOf(raid))}
          {link !== "connecting" && !raid.outcome && (
            <Button onClick={comeBack}>{say.backHere}</Button>
          )}
          {!board && <Button onClick={props.onLeave}>{props.leaveLabel ?? say.newRaid}</Button>}
        </div>
      )}
      {model && board && (
        <Table {...props} model={model} board={board} present={link === "open" ? present : null} />
      )}
      {model && !board && shared && (
        <Gathering model={model} raid={raid} table={shared} onCancel={comeBack} />
      )}
    </>
  );
}
