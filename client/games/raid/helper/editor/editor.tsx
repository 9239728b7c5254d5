import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { api } from "#client/net/site.ts";
import { Choice, TextField } from "#client/ui/fields.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { Page } from "#client/ui/page.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import { ShareLink } from "#client/ui/share.tsx";
import {
  type Boss,
  MOST_BOSS_CARDS,
  MOST_BOSS_HP,
  type Strength,
} from "#shared/games/raid/content/bosses.ts";
import { type Label, LONGEST_NAME, TYPES } from "#shared/games/raid/effects/card.ts";
import { MOST_DAMAGE } from "#shared/games/raid/effects/effect.ts";
import { BossArt } from "../../art/boss-art.tsx";
import { TYPE_ICONS } from "../../art/icons.ts";
import { NumberField, useWrongFields } from "../../forms/number-field.tsx";
import { typeName } from "../../narration/effects.ts";
import { named, terms } from "../../narration/names.ts";
import { bossPath } from "../boss-link.ts";
import { bossOfThisPage, LinkProblem } from "../linked-boss.tsx";
import { editorWords } from "../words/editor.ts";
import { type Draft, useDraft } from "./draft.ts";
import { PictureField } from "./picture-field.tsx";
import { WinRates } from "./win-rates.tsx";
import "./editor.css";

const words = editorWords.of("editor");

type Three<T> = [T, T, T];

function replaced<T>(items: Three<T>, at: number, item: T): Three<T> {
  const after = (index: 0 | 1 | 2): T => (index === at ? item : items[index]);
  return [after(0), after(1), after(2)];
}

type Watch = ReturnType<typeof useWrongFields>[1];

interface LevelProps {
  watch: Watch;
  level: number;
  strength: Strength;
  onChange(strength: Strength): void;
}

function LevelFields({ level, strength, onChange, watch }: LevelProps): JSX.Element {
  const field = (label: string): { label: string; onWrong(wrong: boolean): void } => ({
    label,
    onWrong: watch(`${label} (${terms.value.level(level)})`),
  });
  return (
    <fieldset class="raid-group">
      <legend>{terms.value.level(level)}</legend>
      <div class="raid-fields">
        <NumberField
          {...field(terms.value.hp)}
          value={strength.hp}
          min={10}
          max={MOST_BOSS_HP}
          onChange={(hp) => onChange({ ...strength, hp })}
        />
        <NumberField
          {...field(words.value.cards)}
          value={strength.cards}
          min={1}
          max={MOST_BOSS_CARDS}
          onChange={(cards) => onChange({ ...strength, cards })}
        />
        {strength.damage.map((damage, attack) => (
          <NumberField
            key={attack}
            {...field(terms.value.attack(attack + 1))}
            value={damage}
            min={attack === 0 ? 10 : 0}
            max={MOST_DAMAGE}
            onChange={(value) =>
              onChange({ ...strength, damage: replaced(strength.damage, attack, value) })
            }
          />
        ))}
      </div>
    </fieldset>
  );
}

function BossFields(props: { draft: Draft; watch: Watch }): JSX.Element {
  const { typed: draft, edit: onChange, picture, changePicture } = props.draft;
  const say = words.value;
  return (
    <>
      <div class="raid-editor-head">
        <BossArt boss={draft} picture={picture} />
        <TextField
          label={say.name}
          value={named(draft.name)}
          maxLength={LONGEST_NAME}
          onChange={(name) => onChange({ ...draft, name })}
        />
      </div>
      <PictureField picture={picture} onChange={changePicture} />
      <Choice
        label={say.type}
        value={draft.type}
        choices={TYPES.map((value) => ({
          value,
          label: (
            <>
              <Icon shape={TYPE_ICONS[value]} /> {typeName(value)}
            </>
          ),
        }))}
        onChange={(type) => onChange({ ...draft, type })}
      />
      <div class="raid-fields">
        {draft.attacks.map((name, attack) => (
          <TextField
            key={attack}
            label={say.attackName(attack + 1)}
            value={named(name)}
            maxLength={LONGEST_NAME}
            onChange={(typed) =>
              onChange({ ...draft, attacks: replaced<Label>(draft.attacks, attack, typed) })
            }
          />
        ))}
      </div>
      {draft.levels.map((strength, index) => (
        <LevelFields
          key={index}
          level={index + 1}
          strength={strength}
          watch={props.watch}
          onChange={(changed) =>
            onChange({ ...draft, levels: replaced(draft.levels, index, changed) })
          }
        />
      ))}
    </>
  );
}

function Sharing({ boss }: { boss: Boss }): JSX.Element {
  const say = words.value;
  return (
    <>
      <ShareLink label={say.link} url={api.origin + bossPath("/raid", boss)} />
      <p class="hint">{say.shareHint}</p>
      <div class="actions">
        <a class="button primary" href={bossPath("/raid", boss)}>
          {say.fight}
        </a>
        <a class="button" href={bossPath("/raid/print", boss)}>
          {say.print}
        </a>
      </div>
    </>
  );
}

export function EditorPage(): JSX.Element {
  const linked = useMemo(bossOfThisPage, []);
  const draft = useDraft(linked.boss);
  const [wrong, watch] = useWrongFields();
  const say = words.value;
  return (
    <Page title={say.title} wide>
      <h1>{say.title}</h1>
      <LinkProblem problem={linked.problem} />
      <div class="raid-editor">
        <div class="sheet">
          <BossFields draft={draft} watch={watch} />
        </div>
        <WinRates boss={draft.boss} withheld={wrong.length > 0} />
        <section class="sheet" aria-label={say.share} onClickCapture={draft.keep}>
          <h2>{say.share}</h2>
          {wrong.length === 0 ? (
            <Sharing boss={draft.boss} />
          ) : (
            <p class="hint raid-problem">{say.mendFirst(listOf(wrong))}</p>
          )}
        </section>
      </div>
    </Page>
  );
}
