import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { Choice, Toggle } from "#client/ui/fields.tsx";
import { at, range } from "#shared/engine/list.ts";
import { MOST_BOSS_HP } from "#shared/games/raid/content/bosses.ts";
import { printed } from "#shared/games/raid/content/cards.ts";
import { type Correction, endingAfter } from "#shared/games/raid/corrections.ts";
import { KNOCK_OUT_LIMIT } from "#shared/games/raid/damage.ts";
import { BOSS_LEVELS, strengthOf } from "#shared/games/raid/options.ts";
import type { Raid, View } from "#shared/games/raid/shapes.ts";
import undoIcon from "~icons/game-icons/anticlockwise-rotation";
import pencil from "~icons/game-icons/pencil";
import { bossName, cardName, pairName, terms } from "../narration/names.ts";
import { formsWords } from "../words/forms.ts";
import { NumberField } from "./number-field.tsx";

const words = formsWords.of("corrections");

interface FiguresProps {
  view: View;
  correct(correction: Correction): void;
}

function PairFigures({ view, correct, pair }: FiguresProps & { pair: number }): JSX.Element {
  const { pokemon, active, spent } = at(view.pairs, pair);
  const say = words.value;
  const actions = pokemon.flatMap(({ card }) =>
    card === null ? [] : [...printed(card).attacks, ...printed(card).abilities],
  );
  const limited = new Set(actions.flatMap(({ once }) => once ?? []));
  return (
    <fieldset class="raid-group">
      <legend>{pairName(pair, view.options)}</legend>
      <div class="raid-fields">
        {pokemon.map(({ card, damage, status }, slot) => {
          const place = slot === active ? terms.value.active : terms.value.bench;
          return card === null ? (
            <Toggle
              key={slot}
              label={say.down(place)}
              value={status !== "fit"}
              onChange={(value) => correct({ type: "down", pair, slot, value })}
            />
          ) : (
            <NumberField
              key={slot}
              label={say.damage(`${cardName(card)} (${place})`)}
              value={damage}
              max={printed(card).hp}
              settled
              onChange={(value) => correct({ type: "damage", pair, slot, value })}
            />
          );
        })}
        <NumberField
          label={say.dealt}
          value={at(view.dealt, pair)}
          max={MOST_BOSS_HP}
          settled
          onChange={(value) => correct({ type: "dealt", pair, value })}
        />
        {view.mode === "full" && (
          <Button onClick={() => correct({ type: "active", pair, slot: 1 - active })}>
            {say.swap}
          </Button>
        )}
        {[...limited].map((once) => (
          <Toggle
            key={once}
            label={say.spent(once.toUpperCase())}
            value={spent.includes(once)}
            onChange={(value) => correct({ type: "spent", pair, once, value })}
          />
        ))}
      </div>
    </fieldset>
  );
}

function Figures({ view, correct }: FiguresProps): JSX.Element {
  const say = words.value;
  const numbers = [
    { type: "bossDamage", value: view.boss.damage, min: 0, max: view.boss.hp },
    { type: "bossHp", value: view.boss.hp, min: 10, max: MOST_BOSS_HP },
    { type: "round", value: view.round, min: 1, max: 999 },
  ] as const;
  return (
    <>
      <div class="raid-fields">
        {numbers.map(({ type, ...field }) => (
          <NumberField
            key={type}
            label={say[type]}
            {...field}
            settled
            onChange={(value) => correct({ type, value })}
          />
        ))}
      </div>
      <Choice
        label={say.level}
        value={view.level}
        choices={BOSS_LEVELS.map((value) => ({ value, label: value }))}
        onChange={(value) => correct({ type: "level", value })}
      />
      <Choice
        label={say.knockOuts}
        value={view.knockOuts}
        choices={range(KNOCK_OUT_LIMIT + 1).map((value) => ({ value, label: value }))}
        onChange={(value) => correct({ type: "knockOuts", value })}
      />
      {view.pairs.map((_, pair) => (
        <PairFigures key={pair} view={view} correct={correct} pair={pair} />
      ))}
    </>
  );
}

interface EndQuestionProps extends FiguresProps {
  correction: Correction;
  onClose(): void;
}

function EndQuestion({ view, correction, correct, onClose }: EndQuestionProps): JSX.Element {
  const say = words.value;
  const boss = bossName(view.options);
  const end = (): void => {
    onClose();
    correct(correction);
  };
  const why = (): string => {
    if (endingAfter(view, correction) === "four_knock_outs") return say.wouldLose(boss);
    if (correction.type !== "level") return say.wouldWin(boss);
    const { hp } = strengthOf(view.options, correction.value);
    return `${say.tooFewHp(correction.value, hp, view.boss.damage)} ${say.wouldWin(boss)}`;
  };
  return (
    <Dialog title={say.endTitle} onClose={onClose}>
      <p>{why()}</p>
      <div class="actions">
        <Button kind="primary" onClick={onClose}>
          {say.fightOn}
        </Button>
        <Button onClick={end}>{say.end}</Button>
      </div>
    </Dialog>
  );
}

/** The host's two buttons. Each correction is a step of its own, which can be undone too. */
export function RefereeTools({ view, referee, outcome }: BoardProps<Raid>): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const [doubted, setDoubted] = useState<Correction | null>(null);
  if (!referee) return null;
  const say = words.value;
  const fighting = view.round > 0 && !outcome;
  const correct = (correction: Correction): void => {
    if (endingAfter(view, correction)) setDoubted(correction);
    else referee.correct(correction);
  };
  return (
    <>
      <Button
        icon={undoIcon}
        whyNot={!referee.undoable && say.nothingToUndo}
        onClick={referee.undo}
      >
        {say.undo}
      </Button>
      <Button icon={pencil} whyNot={!fighting && say.notFighting} onClick={() => setOpen(true)}>
        {say.correct}
      </Button>
      {open && fighting && (
        <Dialog title={say.title} size="wide" onClose={() => setOpen(false)}>
          <Figures view={view} correct={correct} />
          <Button kind="primary" onClick={() => setOpen(false)}>
            {say.done}
          </Button>
        </Dialog>
      )}
      {doubted && fighting && (
        <EndQuestion
          view={view}
          correction={doubted}
          correct={referee.correct}
          onClose={() => setDoubted(null)}
        />
      )}
    </>
  );
}
