import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "#client/net/connection.ts";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { RulesButton } from "#client/tabletop/rules-button.tsx";
import { Surface } from "#client/tabletop/surface.tsx";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { useTable } from "#client/tabletop/use-table.ts";
import { Button } from "#client/ui/button.tsx";
import type { Outcome, Seat } from "#shared/engine/game.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import phone from "~icons/game-icons/smartphone";
import tv from "~icons/game-icons/tv";
import { Board } from "../board.tsx";
import { client } from "../index.ts";
import { Coach } from "./coach.tsx";
import { AwayNotice, PhonesDialog, usePresent } from "./phones.tsx";
import { usePresenter } from "./presenter.ts";
import { standingOf } from "./raid-list.tsx";
import type { SavedRaid, Shared } from "./raid-notes.ts";
import { Recap } from "./recap.tsx";
import { Gathering, ShareButton } from "./sharing.tsx";
import { useStandIn } from "./stand-in.ts";
import { words } from "./words.ts";

const BACK = "M240 80 64 256l176 176 42-42-104-104h270v-60H178l104-104z";

interface FightProps {
  raid: SavedRaid;
  /** To the raid's online table if it is shared, or else to its table in the page. */
  connection: Connection;
  unsaved: boolean;
  onSeen(snapshot: Snapshot): void;
  onShared(table: Shared): void;
  /** `heard`: the online table is in reach, so the last position seen is its present one. */
  onTakeBack?(heard: boolean): void;
  onLeave(): void;
  leaveLabel?: string;
}

type Playing = FightProps & {
  model: TableModel<Raid>;
  board: BoardProps<Raid>;
  present: Seat[] | null;
};

function Result({
  board,
  outcome,
  onLeave,
  leaveLabel,
}: Playing & { outcome: Outcome }): JSX.Element {
  return (
    <div class="raid-result">
      <dl>
        {client.ending(board, outcome).lines.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Button kind="primary" onClick={onLeave}>
        {leaveLabel ?? words.value.newRaid}
      </Button>
    </div>
  );
}

function Table(props: Playing): JSX.Element {
  const { model, raid, onShared, onLeave, leaveLabel } = props;
  const { shared, title } = raid;
  const board = useStandIn(model, props.board, shared?.playsFor ?? []);
  const { view, outcome } = board;
  const [managing, setManaging] = useState(false);
  const phones = shared && {
    model,
    raid,
    table: shared,
    present: props.present,
    onTakeBack: () => props.onTakeBack?.(props.present !== null),
  };
  const [presenting, present] = usePresenter();
  const say = words.value;
  // A redraw between a dialog's click and its change would untick what was ticked.
  const skip = ({ target }: MouseEvent): void => {
    if (target instanceof Element && !target.closest("dialog")) model.playback.skip();
  };
  return (
    <div class="raid-table" data-presenting={presenting} data-mode={view.mode}>
      <div class="raid-table-head">
        <div class="raid-table-bar">
          <Button kind="quiet" icon={BACK} label={leaveLabel ?? say.newRaid} onClick={onLeave} />
          <div>
            {title && <small translate={false}>{title}</small>}
            <p role="status">{client.status(board)}</p>
          </div>
          <RulesButton client={client} view={view} />
          <Button
            kind="quiet"
            icon={tv}
            label={presenting ? say.leavePresenter : say.presenter}
            onClick={() => present(!presenting)}
          />
        </div>
        {phones && <AwayNotice {...phones} onMore={() => setManaging(true)} />}
      </div>
      {phones && managing && <PhonesDialog {...phones} onClose={() => setManaging(false)} />}
      <div class="raid-table-board" onClickCapture={skip}>
        <Surface board={board}>
          <Board {...board}>
            {shared ? (
              <Button icon={phone} onClick={() => setManaging(true)}>
                {say.phones}
              </Button>
            ) : (
              <ShareButton view={view} onShared={onShared} />
            )}
          </Board>
        </Surface>
      </div>
      <div class="raid-table-notes">
        <Recap model={model}>
          {outcome && <Result {...props} outcome={outcome} />}
          {!outcome && view.mode === "full" && !shared && !presenting && <Coach view={view} />}
        </Recap>
      </div>
    </div>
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
  const comeBack = (): void => onTakeBack?.(link === "open");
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
