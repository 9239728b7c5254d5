import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "#client/ui/dialog.tsx";
import { Icon } from "#client/ui/icon.tsx";
import type { Ploy, PloyKind } from "#shared/games/raid/content/ploys.ts";
import type { BossLevel, BossOptions } from "#shared/games/raid/options.ts";
import { freshIntent } from "#shared/games/raid/ploys.ts";
import type { Intent, View } from "#shared/games/raid/shapes.ts";
import { PLOY_ICONS } from "../art/icons.ts";
import { pairName } from "../narration/names.ts";
import { ployName, ployText, ployWords } from "../narration/ploys.ts";
import { boardWords } from "../words/board.ts";
import "./ploys.css";

const words = boardWords.of("ploys");

export function PloyCard(props: {
  ploy: Ploy;
  options: BossOptions;
  level: BossLevel;
}): JSX.Element {
  const { ploy, options, level } = props;
  const { name, answer } = ployWords.value[ploy.kind];
  return (
    <div class="raid-ploy-card" data-ploy={ploy.kind}>
      <Icon shape={PLOY_ICONS[ploy.kind]} />
      <b>{name}</b>
      <span>{ployText(ploy, options, level)}</span>
      <i>{answer}</i>
    </div>
  );
}

/** What the ploy does to one Pokémon, in a word or a figure. */
export function PloyTag(props: { kind: PloyKind; fatal: boolean; text: string }): JSX.Element {
  return (
    <span class="raid-ploy-tag" data-ploy={props.kind} data-fatal={props.fatal}>
      <Icon shape={PLOY_ICONS[props.kind]} label={ployName(props.kind)} /> {props.text}
    </span>
  );
}

function Meter({ intent, level }: { intent: Intent; level: BossLevel }): JSX.Element | null {
  const { now, next, toBreak } = intent;
  const whole = freshIntent(now, next, level).toBreak;
  if (toBreak === null || whole === null) return null;
  return (
    <span class="raid-ploy-meter" style={{ "--done": 1 - toBreak / whole }}>
      {toBreak === 0 ? words.value.broken : words.value.toBreak(toBreak)}
    </span>
  );
}

/** This round's ploy and the next. A tap shows both, with the way to answer each. */
export function PloyBar({ view, intent }: { view: View; intent: Intent }): JSX.Element {
  const [enlarged, setEnlarged] = useState(false);
  const { options, level } = view;
  const { now, next, toBreak } = intent;
  const say = words.value;
  return (
    <>
      <button
        type="button"
        class="raid-ploys"
        aria-haspopup="dialog"
        onClick={() => setEnlarged(true)}
      >
        <span key={now.kind} class="raid-ploy" data-ploy={now.kind}>
          <Icon shape={PLOY_ICONS[now.kind]} />
          <b>{ployName(now.kind)}</b> <Meter intent={intent} level={level} />{" "}
          <small>{toBreak === 0 ? say.safe : ployText(now, options, level)}</small>
        </span>{" "}
        <span class="raid-next-ploy" data-ploy={next.kind}>
          <small>{say.soon}</small>{" "}
          <Icon shape={PLOY_ICONS[next.kind]} label={ployName(next.kind)} />{" "}
          <b>{next.pair === null ? ployName(next.kind) : pairName(next.pair, options)}</b>
        </span>
      </button>
      {enlarged && (
        <Dialog title={say.title} class="raid-ploy-sheet" onClose={() => setEnlarged(false)}>
          <h3>{say.now}</h3>
          <PloyCard ploy={now} options={options} level={level} />
          <h3>{say.next}</h3>
          <PloyCard ploy={next} options={options} level={level} />
        </Dialog>
      )}
    </>
  );
}
