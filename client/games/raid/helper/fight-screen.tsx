import type { ComponentChildren, JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { RulesButton } from "#client/tabletop/rules-button.tsx";
import { Surface } from "#client/tabletop/surface.tsx";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import type { Outcome } from "#shared/engine/game.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import tv from "~icons/game-icons/tv";
import { Board } from "../board.tsx";
import { client } from "../index.ts";
import { Coach } from "./coach.tsx";
import { usePresenter } from "./presenter.ts";
import { Recap } from "./recap.tsx";
import { words } from "./words.ts";
import "./helper.css";

const BACK = "M240 80 64 256l176 176 42-42-104-104h270v-60H178l104-104z";

export interface Leaving {
  onLeave(): void;
  leaveLabel?: string;
}

interface FightScreenProps extends Leaving {
  model: TableModel<Raid>;
  board: BoardProps<Raid>;
  title: string | null;
  /** Whether the host is told what to do and say, in full mode. */
  coached?: boolean;
  /** Shown under the status line. */
  notice: ComponentChildren;
  /** More tools, beside the host's. */
  children: ComponentChildren;
}

function Result({
  board,
  outcome,
  onLeave,
  leaveLabel,
}: FightScreenProps & { outcome: Outcome }): JSX.Element {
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

/** A raid as its host sees it, wherever it runs. */
export function FightScreen(props: FightScreenProps): JSX.Element {
  const { model, board, title, coached, notice, onLeave, leaveLabel, children } = props;
  const { view, outcome } = board;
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
        {notice}
      </div>
      <div class="raid-table-board" onClickCapture={skip}>
        <Surface board={board}>
          <Board {...board}>{children}</Board>
        </Surface>
      </div>
      <div class="raid-table-notes">
        <Recap model={model}>
          {outcome && <Result {...props} outcome={outcome} />}
          {!outcome && coached && view.mode === "full" && !presenting && <Coach view={view} />}
        </Recap>
      </div>
    </div>
  );
}
