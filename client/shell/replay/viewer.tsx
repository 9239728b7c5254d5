import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { GameClient } from "#client/tabletop/game-client.ts";
import { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import { useTitle } from "#client/ui/page.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { range } from "#shared/engine/list.ts";
import type { GameRecord } from "#shared/protocol/record.ts";
import bars from "~icons/game-icons/hamburger-menu";
import { titleOf } from "../catalogue.ts";
import { GameLayout } from "../frame/game-layout.tsx";
import { replayWords } from "../words/replay.ts";
import { Details } from "./details.tsx";
import { Replay } from "./replay.ts";
import "./replay.css";

const words = replayWords.of("replay");

const SHAPES = {
  first: "M96 112h56v288H96zM416 112v288L176 256z",
  back: "M344 96l44 44-116 116 116 116-44 44-160-160z",
  forward: "M168 96l-44 44 116 116-116 116 44 44 160-160z",
  play: "M144 96l272 160-272 160z",
  pause: "M128 104h88v304h-88zM296 104h88v304h-88z",
};
const BETWEEN_MOVES_MS = 450;
const LOGGED_MOVES = 60;

function within(text: string | undefined, highest: number): number | null {
  const number = /^\d+$/.test(text ?? "") ? Number(text) : -1;
  return number >= 0 && number <= highest ? number : null;
}

interface ViewerProps {
  client: GameClient;
  record: GameRecord;
  /** Whether others can open this page's address. */
  shareable: boolean;
}

export function Viewer({ client, record, shareable }: ViewerProps): JSX.Element | null {
  const { query } = useLocation();
  const replay = useMemo(() => new Replay(client.game, record), [record]);
  /** Where the last jump landed. Steps forward from there are animated. */
  const [cut, setCut] = useState<{ position: number; seat: Seat | null }>({
    position: within(query.move, replay.last) ?? 0,
    seat: within(query.seat, record.seats.length - 1),
  });
  const [playing, setPlaying] = useState(false);
  const [detailsOpen, setDetailsOpen] = useState(false);
  const { seat } = cut;
  const model = useMemo(() => {
    const history = range(cut.position + 1)
      .slice(-LOGGED_MOVES)
      .flatMap((earlier) => replay.events(earlier, seat));
    return new TableModel(
      client,
      replay.connection(),
      replay.snapshot(cut.position, seat),
      history,
    );
  }, [replay, cut]);
  useEffect(() => () => model.playback.skip(), [model]);
  useTitle(titleOf(record.game));

  const position = model.snapshot.value.seq;
  const board = model.board.value;
  const jump = (to: number): void => setCut({ position: Math.max(0, to), seat });
  const step = (): void => {
    model.playback.skip();
    if (position < replay.last)
      model.update(replay.snapshot(position + 1, seat), replay.events(position + 1, seat));
    else setPlaying(false);
  };
  const idle = board?.event === null;
  useEffect(() => {
    const timer = playing && idle ? setTimeout(step, BETWEEN_MOVES_MS) : undefined;
    return () => clearTimeout(timer);
  }, [playing, idle, position, model]);
  if (!board) return null;

  const text = words.value;
  const control = (name: keyof typeof SHAPES, onClick: () => void): JSX.Element => (
    <Button kind="quiet" icon={SHAPES[name]} label={text[name]} onClick={onClick} />
  );
  const controls = (
    <section data-repeats class="replay-controls" aria-label={text.controls}>
      {control("first", () => jump(0))}
      {control("back", () => jump(position - 1))}
      {control(playing ? "pause" : "play", () => setPlaying(!playing))}
      {control("forward", step)}
      <input
        type="range"
        aria-label={text.position}
        min={0}
        max={replay.last}
        value={position}
        onInput={(event) => jump(event.currentTarget.valueAsNumber)}
      />
      <span>
        {position}/{replay.last}
      </span>
    </section>
  );
  const link = `${location.origin}${location.pathname}?move=${position}${seat === null ? "" : `&seat=${seat}`}`;
  return (
    <>
      <GameLayout
        model={model}
        board={{ ...board, moves: [], calls: [], play: () => undefined }}
        banners={controls}
        menu={
          <Button
            kind="quiet"
            icon={bars}
            label={text.details}
            onClick={() => setDetailsOpen(true)}
          />
        }
      />
      {detailsOpen && (
        <Details
          game={client.game}
          record={record}
          seat={seat}
          link={shareable ? link : null}
          onSeat={(other) => setCut({ position, seat: other })}
          onClose={() => setDetailsOpen(false)}
        />
      )}
    </>
  );
}
