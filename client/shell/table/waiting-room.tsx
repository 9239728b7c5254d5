import type { ComponentChildren, JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { sitAs } from "#client/net/sit.ts";
import { tableUrl } from "#client/net/site.ts";
import { levelNames, ownName } from "#client/tabletop/names.ts";
import { RulesButton } from "#client/tabletop/rules-button.tsx";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { Choice } from "#client/ui/fields.tsx";
import { onDemand } from "#client/ui/on-demand.tsx";
import { Page } from "#client/ui/page.tsx";
import { QrCode, ShareLink } from "#client/ui/share.tsx";
import { LEVELS, type Level, type Seat } from "#shared/engine/game.ts";
import { NotifyMe } from "../calls/controls.ts";
import { titleOf } from "../catalogue.ts";
import { Chat } from "../frame/chat.tsx";
import { InRoom } from "../frame/in-room.ts";
import { Safety } from "../frame/safety.tsx";
import { GameHeading } from "../game-heading.tsx";
import { tableWords } from "../words/table.ts";
import { Expiry } from "./expiry.tsx";
import { MakeRoom } from "./make-room.tsx";
import { NameField } from "./name-field.tsx";
import { TableFields, type TablePlan } from "./table-fields.tsx";
import type { TableProps } from "./table-props.ts";
import { TableSummary } from "./table-summary.tsx";
import { WaitingSeats } from "./waiting-seats.tsx";
import "./waiting-room.css";

const WhileWaiting = onDemand(
  async () => (await import("../lobby/while-waiting.tsx")).WhileWaiting,
);

const words = tableWords.of("waiting");

function OptionsDialog({ model, onClose }: { model: TableModel; onClose(): void }): JSX.Element {
  const { options, seats, clock, host } = model.snapshot.value;
  const agreed = { options: options as object, seats: seats.length, clock };
  const [draft, setDraft] = useState<TablePlan>(agreed);
  const apply = async (): Promise<void> => {
    if (await model.send({ type: "configure", ...draft })) onClose();
  };
  return (
    <Dialog title={words.value.options} onClose={onClose}>
      <fieldset class="field" disabled={!host}>
        <TableFields
          client={model.client}
          plan={host ? draft : agreed}
          online
          onChange={setDraft}
        />
      </fieldset>
      {host && (
        <Button kind="primary" onClick={apply}>
          {words.value.apply}
        </Button>
      )}
    </Dialog>
  );
}

function JoinForm({ model, free }: { model: TableModel; free: Seat[] }): ComponentChildren {
  const { seats, listed, options } = model.snapshot.value;
  const [first] = free;
  if (first === undefined) return <p>{words.value.full}</p>;
  const picker = model.client.seatPicker?.({
    options: options as object,
    free,
    seats: seats.length,
    sit: (seat, name = ownName(seat)) => model.send(sitAs(name, seat)),
  });
  const join = (event: Event): void => {
    event.preventDefault();
    model.send(sitAs(ownName(first)));
  };
  if (picker) return picker;
  return (
    <form class="join-form" onSubmit={join}>
      <NameField listed={listed} />
      <Button submit kind="primary">
        {words.value.join}
      </Button>
    </form>
  );
}

/** Whether this person may start the game: as its host, or once a stranger's wait has been long. */
function useMayStart({ snapshot, connection }: TableModel): boolean {
  const { host, you, takeOverAt } = snapshot.value;
  const [, wake] = useState(0);
  const wait = takeOverAt === null || you === null ? Infinity : takeOverAt - connection.now();
  useEffect(() => {
    const timer = wait > 0 && wait < Infinity ? setTimeout(() => wake(wait), wait + 50) : undefined;
    return () => clearTimeout(timer);
  }, [takeOverAt, you]);
  return host || wait <= 0;
}

export function WaitingRoom({ place, model, warning }: TableProps): JSX.Element {
  const { game, seats, you, host } = model.snapshot.value;
  const mayStart = useMayStart(model);
  const room = useContext(InRoom);
  const [level, setLevel] = useState<Level>("normal");
  const [optionsOpen, setOptionsOpen] = useState(false);
  const free = seats.flatMap(({ kind }, seat) => (kind === "empty" ? [seat] : []));
  const start = async (): Promise<void> => {
    await Promise.all(free.map((seat) => model.send({ type: "addBot", seat, level })));
    if (model.snapshot.peek().status === "waiting") await model.send({ type: "start" });
  };

  const text = words.value;
  const url = tableUrl(place.id);
  return (
    <Page title={titleOf(game)}>
      {room?.banner}
      {warning && (
        <p class="banner" role="alert">
          {warning}
        </p>
      )}
      <section class="sheet waiting-room">
        <GameHeading game={game} />
        {you === null && <JoinForm model={model} free={free} />}
        <TableSummary model={model} />
        <WaitingSeats id={place.id} model={model} level={level} />
        <WhileWaiting id={place.id} snapshot={model.snapshot.value} />
        {host && free.length > 0 && (
          <Choice
            label={text.botLevel}
            value={level}
            choices={LEVELS.map((value) => ({ value, label: levelNames.value[value] }))}
            onChange={setLevel}
          />
        )}
        {!mayStart && you !== null && <p role="status">{text.waitForHost}</p>}
        <div class="actions">
          {mayStart && (
            <Button kind={free.length > 0 ? "plain" : "primary"} onClick={start}>
              {free.length > 0 ? text.fillAndStart : text.start}
            </Button>
          )}
          <Button onClick={() => setOptionsOpen(true)}>{text.options}</Button>
          <RulesButton client={model.client} view={null} worded />
          <MakeRoom place={place} model={model} />
          {room && <Button onClick={room.back}>{text.room}</Button>}
          {!host && (
            <a class="button" href={`/learn/${game}`} target="_blank" rel="noopener">
              {text.learn}
            </a>
          )}
        </div>
        {you !== null && <NotifyMe />}
      </section>
      <section class="sheet waiting-room">
        <h2>{text.invite}</h2>
        <p>{text.inviteText}</p>
        <ShareLink label={text.link} url={url} />
        <QrCode text={url} />
        <Expiry of="unstarted" />
      </section>
      {(host || you !== null) && (
        <div class="sheet">
          <Chat place={place} model={model} history />
          <Safety model={model} />
        </div>
      )}
      {optionsOpen && <OptionsDialog model={model} onClose={() => setOptionsOpen(false)} />}
    </Page>
  );
}
