import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { namesOf } from "#client/tabletop/names.ts";
import { Dialog } from "#client/ui/dialog.tsx";
import { Choice } from "#client/ui/fields.tsx";
import { language } from "#client/ui/language.ts";
import { ShareLink } from "#client/ui/share.tsx";
import type { Game, Seat } from "#shared/engine/game.ts";
import { UNFINISHED } from "#shared/protocol/desk.ts";
import type { GameRecord } from "#shared/protocol/record.ts";
import { verify } from "#shared/table/verify.ts";
import { replayWords } from "../words/replay.ts";

const words = replayWords.of("replay");

interface DetailsProps {
  game: Game;
  record: GameRecord;
  seat: Seat | null;
  /** Null for a record that others cannot open. */
  link: string | null;
  onSeat(seat: Seat | null): void;
  onClose(): void;
}

export function Details({ game, record, seat, link, onSeat, onClose }: DetailsProps): JSX.Element {
  const verification = useMemo(
    () => (record.outcome.reason === UNFINISHED && !record.seed ? null : verify(game, record)),
    [game, record],
  );
  /** It is in English, as `tablee verify` prints it. */
  const problem = verification && "problem" in verification && verification.problem;
  const text = words.value;
  const seats = namesOf(record.seats).map((label, value) => ({ value, label }));
  return (
    <Dialog title={text.details} onClose={onClose}>
      <Choice<Seat | null>
        label={text.seat}
        value={seat}
        choices={[{ value: null, label: text.spectator }, ...seats]}
        onChange={onSeat}
      />
      {link && <ShareLink label={text.link} url={link} />}
      <h3>{text.fairness}</h3>
      <p>
        {verification ? text[verification.result] : text.uncheckable}{" "}
        {language.value === "en" && problem}
      </p>
      <p class="hint">
        {text.commitment} {record.commitment}
      </p>
    </Dialog>
  );
}
