import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { TextField } from "#client/ui/fields.tsx";
import { type CardRef, printed } from "#shared/games/raid/content/cards.ts";
import { strongestOf } from "#shared/games/raid/league/line-up.ts";
import {
  type Child,
  childCalled,
  EMPTY_SLOT,
  LONGEST_CARD_TEXT,
  MOST_CHILDREN,
  type Slot,
} from "#shared/games/raid/league/roster.ts";
import { readAttack } from "#shared/games/raid/league/rows.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { tidyName } from "#shared/text/names.ts";
import { cardName, named, terms } from "../narration/names.ts";
import { CardChooser } from "../picking/card-chooser.tsx";
import { Portrait } from "../pieces/card-face.tsx";
import { roster } from "./store.ts";
import { leagueWords } from "./words/league.ts";
import "../picking/picking.css";

const words = leagueWords.of("editor");
const faults = leagueWords.of("importer");

interface SlotFieldProps {
  label: string;
  slot: Slot;
  onChange(slot: Slot): void;
  onChoose(): void;
}

function SlotField({ label, slot, onChange, onChoose }: SlotFieldProps): JSX.Element {
  const say = words.value;
  return slot.card ? (
    <div>
      <p>
        <Portrait card={slot.card} />
        <span>
          <b translate={false}>{cardName(slot.card)}</b>{" "}
          <span class="hint">
            {printed(slot.card).hp} {terms.value.hp} ·{" "}
            {printed(slot.card)
              .attacks.map(({ name, damage }) => `${named(name)} ${damage}`)
              .join(" · ")}
          </span>
        </span>
      </p>
      <Button label={say.drop(cardName(slot.card))} onClick={() => onChange(EMPTY_SLOT)}>
        {say.change}
      </Button>
    </div>
  ) : (
    <div>
      <TextField
        label={label}
        value={slot.text}
        maxLength={LONGEST_CARD_TEXT}
        onChange={(text) => onChange({ text, card: null })}
      />
      <Button label={`${say.find} (${label})`} onClick={onChoose}>
        {say.find}
      </Button>
    </div>
  );
}

/** A child with no name is a new one. */
export function ChildEditor({ child, onClose }: { child: Child; onClose(): void }): JSX.Element {
  const [draft, setDraft] = useState(child);
  const [typed, setTyped] = useState(String(child.attack ?? ""));
  const [choosing, setChoosing] = useState<number | null>(null);
  const [removing, setRemoving] = useState(false);
  const say = words.value;
  const isThis = ({ name }: Child): boolean => name === child.name;
  const others = roster.value.filter((each) => !isThis(each));
  const name = tidyName(draft.name);
  const isKnown = draft.slots.every(({ card }) => card !== null);
  const attack = readAttack(typed);
  const whyNot =
    (name === null && say.noName) ||
    (name && name.length > LIMITS.nameLength && faults.value.faults.long_name(name)) ||
    (name && childCalled(others, name) && say.taken(name)) ||
    (others.length >= MOST_CHILDREN && faults.value.faults.full("")) ||
    (!isKnown && attack === null && typed.trim() !== "" && faults.value.faults.bad_attack(typed));

  const setSlot = (index: number, slot: Slot): void => {
    const [first, second] = draft.slots;
    setDraft({ ...draft, slots: index === 0 ? [slot, second] : [first, slot] });
  };
  const pick = (card: CardRef): void => {
    if (choosing !== null) setSlot(choosing, { text: draft.slots[choosing]?.text ?? "", card });
    setChoosing(null);
  };
  const save = (): void => {
    if (name === null) return;
    const saved = { ...draft, name, attack };
    roster.change((all) =>
      all.some(isThis) ? all.map((each) => (isThis(each) ? saved : each)) : [...all, saved],
    );
    onClose();
  };
  const remove = (): void => {
    roster.change((all) => all.filter((each) => !isThis(each)));
    onClose();
  };
  const foot =
    choosing !== null ? (
      <Button onClick={() => setChoosing(null)}>{say.back}</Button>
    ) : (
      <>
        <Button kind="primary" whyNot={whyNot || null} onClick={save}>
          {say.save}
        </Button>
        {child.name && <Button onClick={() => setRemoving(true)}>{say.remove}</Button>}
      </>
    );
  return (
    <Dialog
      title={child.name || say.newChild}
      size={choosing === null ? "small" : "wide"}
      foot={foot}
      onClose={onClose}
    >
      {choosing !== null ? (
        <CardChooser realCards="first" ignoreText={false} onPick={pick} />
      ) : (
        <>
          <TextField
            label={say.name}
            value={draft.name}
            maxLength={LIMITS.nameLength}
            onChange={(text) => setDraft({ ...draft, name: text })}
          />
          <div class="league-slots">
            {draft.slots.map((slot, index) => (
              <SlotField
                key={index}
                label={say.card(index + 1)}
                slot={slot}
                onChange={(changed) => setSlot(index, changed)}
                onChoose={() => setChoosing(index)}
              />
            ))}
          </div>
          {isKnown ? (
            <p>
              {say.attack} · <b>{strongestOf(draft)}</b>
            </p>
          ) : (
            <label class="field">
              <span class="field-label">{say.attack}</span>
              <input
                class="input"
                inputMode="numeric"
                maxLength={8}
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
              <span class="hint">{say.attackHint}</span>
            </label>
          )}
        </>
      )}
      {removing && (
        <Dialog title={say.sure(child.name)} onClose={() => setRemoving(false)}>
          <p>{say.resultsStay}</p>
          <Button kind="primary" onClick={remove}>
            {say.remove}
          </Button>
        </Dialog>
      )}
    </Dialog>
  );
}
