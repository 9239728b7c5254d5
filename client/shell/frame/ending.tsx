import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Ending, GameClient, Scene } from "#client/tabletop/game-client.ts";
import { Dialog } from "#client/ui/dialog.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { Named } from "#client/ui/name.tsx";
import { playSound } from "#client/ui/sound.ts";
import type { Outcome } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import flag from "~icons/game-icons/tattered-banner";
import trophy from "~icons/game-icons/trophy-cup";
import { frameWords } from "../words/frame.ts";
import "./ending.css";

const CONFETTI = 24;

const words = frameWords.of("ending");

export function headlineOf({ you, names }: Scene, { winners }: Outcome): string {
  const text = words.value;
  if (winners.length === 0) return text.nobody;
  if (winners.length === names.length) return text.all;
  if (you !== null && winners.includes(you)) return text.won;
  return text.winners(winners.map((seat) => at(names, seat)));
}

interface EndingProps {
  client: GameClient;
  scene: Scene;
  outcome: Outcome;
  onClose(): void;
  /** What to do next. */
  children: ComponentChildren;
}

export function EndingDialog({
  client,
  scene,
  outcome,
  onClose,
  children,
}: EndingProps): JSX.Element {
  const { winners } = outcome;
  const happy = scene.you === null ? winners.length > 0 : winners.includes(scene.you);
  useEffect(() => playSound(happy ? "win" : "lose"), []);
  const cutShort = words.value.cutShort[outcome.reason];
  const { why, lines }: Ending = cutShort
    ? { why: cutShort, lines: [] }
    : client.ending(scene, outcome);
  return (
    <Dialog
      title={<Named text={headlineOf(scene, outcome)} names={scene.names} />}
      class={happy ? "ending happy" : "ending"}
      onClose={onClose}
    >
      <div class="ending-emblem" aria-hidden="true">
        <Icon shape={happy ? trophy : flag} />
        {happy && range(CONFETTI).map((piece) => <i key={piece} style={{ "--piece": piece }} />)}
      </div>
      <p class="ending-why">
        <Named text={why} names={scene.names} />
      </p>
      <dl class="ending-score">
        {lines.map(({ label, value }, index) => (
          <div key={index} style={{ "--line-number": index }}>
            <dt>
              <Named text={label} names={scene.names} />
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="actions">{children}</div>
    </Dialog>
  );
}
