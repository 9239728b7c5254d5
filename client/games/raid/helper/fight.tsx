import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Connection } from "#client/net/connection.ts";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { RulesButton } from "#client/tabletop/rules-button.tsx";
import { Surface } from "#client/tabletop/surface.tsx";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { useTable } from "#client/tabletop/use-table.ts";
import { Button } from "#client/ui/button.tsx";
import type { Outcome } from "#shared/engine/game.ts";
import type { BossLevel } from "#shared/games/raid/options.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import tv from "~icons/game-icons/tv";
import { Board } from "../board.tsx";
import { client } from "../index.ts";
import { bossName } from "../narration/names.ts";
import { Coach } from "./coach.tsx";
import { usePresenter } from "./presenter.ts";
import { Recap } from "./recap.tsx";
import { Gathering, ShareButton, type Shared } from "./sharing.tsx";
import { words } from "./words.ts";

const BACK = "M240 80 64 256l176 176 42-42-104-104h270v-60H178l104-104z";

export interface RaidResult {
  won: boolean;
  reason: string;
  boss: string;
  level: BossLevel;
  rounds: number;
  damage: number;
  knockOuts: number;
}

interface FightProps {
  connection: Connection;
  /** The online table that `connection` leads to, or null while the raid runs in the page. */
  shared: Shared | null;
  onShared(table: Shared | null): void;
  onNew(): void;
  onFinished?(result: RaidResult): void;
}

type Playing = FightProps & { model: TableModel<Raid>; board: BoardProps<Raid> };

function Result({ board, outcome, onNew }: Playing & { outcome: Outcome }): JSX.Element {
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
      <Button kind="primary" onClick={onNew}>
        {words.value.newRaid}
      </Button>
    </div>
  );
}

/** Tells of each end as it happens, but not of a raid that had ended before a reload. */
function useFinish({ board: { view, outcome }, onFinished }: Playing): void {
  const told = useRef(outcome !== null);
  useEffect(() => {
    if (outcome && !told.current) {
      onFinished?.({
        won: outcome.reason === "boss_defeated",
        reason: outcome.reason,
        boss: bossName(view.options),
        level: view.level,
        rounds: view.round,
        damage: view.boss.damage,
        knockOuts: view.knockOuts,
      });
    }
    told.current = outcome !== null;
  }, [outcome === null]);
}

function Table(props: Playing): JSX.Element {
  const { model, board, shared, onShared, onNew } = props;
  const { view, outcome } = board;
  const [presenting, present] = usePresenter();
  const say = words.value;
  useFinish(props);
  // A redraw between a dialog's click and its change would untick what was ticked.
  const skip = ({ target }: MouseEvent): void => {
    if (target instanceof Element && !target.closest("dialog")) model.playback.skip();
  };
  return (
    <div class="raid-table" data-presenting={presenting} data-mode={view.mode}>
      <div class="raid-table-bar">
        <Button kind="quiet" icon={BACK} label={say.newRaid} onClick={onNew} />
        <p role="status">{client.status(board)}</p>
        <RulesButton client={client} view={view} />
        <Button
          kind="quiet"
          icon={tv}
          label={presenting ? say.leavePresenter : say.presenter}
          onClick={() => present(!presenting)}
        />
      </div>
      <div class="raid-table-board" onClickCapture={skip}>
        <Surface board={board}>
          <Board {...board}>
            <ShareButton view={view} table={shared} onShared={onShared} />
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
  const { connection, shared, onShared } = props;
  const table = useTable<Raid>(connection, () => client);
  const model = table.model.value;
  const board = model?.board.value;
  const link = table.link.value;
  const say = words.value;
  const comeBack = (): void => onShared(null);
  return (
    <>
      <h1 class="visually-hidden">{say.title}</h1>
      {shared && link !== "open" && (
        <div class="actions raid-notice" role="status">
          {link === "connecting" || link === "lost" ? say.connecting : say.gone}
          {link !== "connecting" && <Button onClick={comeBack}>{say.backHere}</Button>}
        </div>
      )}
      {model && board && <Table {...props} model={model} board={board} />}
      {model && !board && shared && <Gathering model={model} table={shared} onCancel={comeBack} />}
    </>
  );
}
