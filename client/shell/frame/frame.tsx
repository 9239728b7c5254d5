import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { useForcedMoves } from "#client/tabletop/forced-move.ts";
import { Button } from "#client/ui/button.tsx";
import { onDemand } from "#client/ui/on-demand.tsx";
import { hints, pointing } from "#client/ui/preferences.ts";
import back from "~icons/game-icons/anticlockwise-rotation";
import { NotifyOffer } from "../calls/controls.ts";
import { titleOf } from "../catalogue.ts";
import { Keepsakes, Onwards, RematchOffer } from "../ending/afterwards.tsx";
import { EndingDialog } from "../ending/ending.tsx";
import { useSequel } from "../ending/use-sequel.ts";
import { useRewards } from "../player/use-rewards.ts";
import type { TableProps } from "../table/table-props.ts";
import { frameWords } from "../words/frame.ts";
import { isSlow, useAwake } from "./awake.ts";
import { Banners, UndoBanner } from "./banners.tsx";
import { Chat } from "./chat.tsx";
import { GameLayout } from "./game-layout.tsx";
import { Guide, useIsGentle } from "./guide.tsx";
import { isShared, useHandOver } from "./hand-over.tsx";
import { InRoom } from "./in-room.ts";
import { Menu } from "./menu.tsx";
import { ReactButton } from "./reactions.tsx";
import { HintOrResult } from "./tools.tsx";
import { useTurnAlert } from "./turn-alert.ts";

const SinceLastTurn = onDemand(async () => (await import("./since-last-turn.tsx")).SinceLastTurn);

const words = frameWords.of("frame");

/** A running or finished table, with everything that surrounds its board. */
export function Frame({ place, model, presence, warning }: TableProps): JSX.Element | null {
  const { client } = model;
  const { game, you, seats, host, listed, undoable, rematch } = model.snapshot.value;
  const { cover, prompt } = useHandOver(model);
  const board = useForcedMoves(model, cover === null);
  const [dismissed, setDismissed] = useState(false);
  // A turn that plays itself calls nobody.
  const called = board === model.board.value && you !== null && board?.actors.includes(you);
  useTurnAlert(titleOf(game), called === true, place.key !== null);
  useAwake(model);
  const room = useContext(InRoom);
  const gentle = useIsGentle(model, board);
  const rewards = useRewards(place, model);
  const sequel = useSequel(client, board);
  if (cover || !board) return cover;

  const { outcome } = board;
  const hinted = hints.value === "always" || (hints.value === "private" && !listed);
  const guided = pointing.value === "always" || (pointing.value === "gentle" && gentle);
  const talks = place.key !== null && (host || you !== null);
  const isWaiting = you !== null && !outcome && !board.actors.includes(you) && !seats[you]?.standIn;
  const text = words.value;
  const tools = (
    <>
      {undoable && (
        <Button
          kind="quiet"
          icon={back}
          label={text.undo}
          onClick={() => model.send({ type: "undo" })}
        />
      )}
      <HintOrResult
        model={model}
        board={board}
        hinted={hinted}
        guided={guided}
        onResult={() => setDismissed(false)}
      />
    </>
  );
  return (
    <>
      <GameLayout
        model={model}
        board={board}
        tableId={place.id}
        presence={presence}
        prompt={prompt}
        tools={tools}
        menu={<Menu place={place} model={model} />}
        banners={
          <>
            {room?.banner}
            <Banners model={model} warning={warning} />
            {place.key !== null && <SinceLastTurn model={model} />}
            {isWaiting && isSlow(model) && <NotifyOffer />}
            {dismissed && rematch && <RematchOffer place={place} model={model} />}
          </>
        }
        urgent={
          <>
            {room?.banner}
            <UndoBanner model={model} />
          </>
        }
        chat={talks && <Chat place={place} model={model} />}
        reactions={talks && <ReactButton model={model} />}
      />
      {guided && you !== null && !outcome && <Guide client={client} board={board} />}
      {outcome && !dismissed && sequel !== undefined && (
        <EndingDialog
          model={model}
          lead={sequel && <sequel.Note />}
          next={<Onwards place={place} model={model} sequel={sequel} />}
          scene={isShared(model) ? { ...board, you: null } : board}
          outcome={outcome}
          onClose={() => setDismissed(true)}
        >
          <Keepsakes place={place} model={model} />
          {rewards}
        </EndingDialog>
      )}
    </>
  );
}
