import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { namesOf } from "#client/tabletop/names.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { Toggle } from "#client/ui/fields.tsx";
import { toast } from "#client/ui/toast.tsx";
import { at } from "#shared/engine/list.ts";
import { REPORT_REASONS, type ReportReason } from "#shared/protocol/reports.ts";
import { frameWords } from "../words/frame.ts";
import { isMuted, setMuted } from "./mutes.ts";
import "./menu.css";

const words = frameWords.of("safety");

function Mutes({ model }: { model: TableModel }): JSX.Element {
  const { seats, you, host, hostSeat, commitment } = model.snapshot.value;
  const names = namesOf(seats);
  const speakers = [
    ...seats.flatMap(({ kind }, seat) =>
      kind === "human" && seat !== you ? [{ seat, name: at(names, seat) }] : [],
    ),
    ...(hostSeat === null && !host ? [{ seat: null, name: words.value.theHost }] : []),
  ];
  return (
    <>
      {speakers.map(({ seat, name }) => (
        <Toggle
          key={seat}
          label={words.value.mute(name)}
          value={isMuted(model, seat)}
          onChange={(muted) => setMuted(commitment, seat, muted)}
        />
      ))}
    </>
  );
}

/** What a player can do about the others at an online table, and its host about the table. */
export function Safety({ model }: { model: TableModel }): JSX.Element {
  const { you, keptSeat, host, locked, status, room } = model.snapshot.value;
  const [open, setOpen] = useState<"report" | "erase" | null>(null);
  const text = words.value;
  const close = (): void => setOpen(null);
  const report = async (reason: ReportReason): Promise<void> => {
    close();
    if (await model.send({ type: "report", reason })) toast(text.reported);
  };
  return (
    <div class="menu-items safety">
      <Mutes model={model} />
      {host && (locked || !room) && (
        <Toggle
          label={text.lock}
          hint={text.lockText}
          value={locked}
          onChange={(value) => model.send({ type: "lock", locked: value })}
        />
      )}
      {(host || (you ?? keptSeat) !== null) && (
        <Button onClick={() => setOpen("report")}>{text.report}</Button>
      )}
      {host && !room && status === "finished" && (
        <Button onClick={() => setOpen("erase")}>{text.erase}</Button>
      )}
      {open === "report" && (
        <Dialog title={text.report} onClose={close}>
          <p>{text.reportText}</p>
          <div class="menu-items safety">
            {REPORT_REASONS.map((reason) => (
              <Button key={reason} onClick={() => report(reason)}>
                {text[reason]}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
      {open === "erase" && (
        <Dialog title={text.erase} onClose={close}>
          <p>{text.eraseText}</p>
          <Button kind="primary" onClick={() => model.send({ type: "erase" })}>
            {text.erase}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
