import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { Page } from "#client/ui/page.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import { seatColour } from "#client/ui/seat-badge.tsx";
import { range } from "#shared/engine/list.ts";
import { BOSS_DECK, bossCard, CHEERS } from "#shared/games/raid/content/decks.ts";
import { KNOCK_OUT_LIMIT } from "#shared/games/raid/damage.ts";
import {
  BOSS_LEVELS,
  type BossLevel,
  bossOf,
  type Options,
  strengthOf,
} from "#shared/games/raid/options.ts";
import claws from "~icons/game-icons/claw-slashes";
import knockedOut from "~icons/game-icons/knocked-out-stars";
import megaphone from "~icons/game-icons/megaphone";
import { BossArt } from "../../art/boss-art.tsx";
import { TYPE_ICONS } from "../../art/icons.ts";
import { TYPE_COLOURS } from "../../art/type-colours.ts";
import { typeName } from "../../narration/effects.ts";
import { bossAttackName, bossName, pairName, terms } from "../../narration/names.ts";
import { BossCardFace, CheerCardFace } from "../../pieces/deck-cards.tsx";
import { bossOfThisPage, LinkProblem } from "../linked-boss.tsx";
import { printWords } from "../words/print.ts";
import { Sheet } from "./sheet.tsx";
import "../../pieces/card-face.css";
import { MarginsNote } from "./margins-note.tsx";
import "./print-kit.css";

const words = printWords.of("print");

type Chosen = Pick<Options, "boss">;

const CARDS_A_SHEET = 9;
/** With the four KO markers, these fill a sheet of 7 by 10. */
const COUNTERS = [
  { damage: 10, copies: 31 },
  { damage: 50, copies: 14 },
  { damage: 100, copies: 14 },
  { damage: 500, copies: 7 },
];

/** Type shrinks once a name is longer than this, so that the name covers no more of its card. */
function fitted(name: string, longest: number): Record<string, number> {
  return { "--fit": Math.min(1, Math.sqrt(longest / name.length)) };
}

function BigBossCard({ level, ...chosen }: Chosen & { level: BossLevel }): JSX.Element {
  const { type } = bossOf(chosen);
  const { hp, cards, damage } = strengthOf(chosen, level);
  return (
    <div class="raid-big-card" style={{ "--type": TYPE_COLOURS[type] }}>
      <div class="raid-big-card-head">
        <b style={fitted(bossName(chosen), 16)}>{bossName(chosen)}</b>
        <span>{terms.value.level(level)}</span>
        <b>
          {hp}&nbsp;{terms.value.hp}
        </b>
      </div>
      <BossArt boss={chosen.boss} />
      <div>
        <ol>
          {damage.map((amount, attack) => (
            <li key={attack}>
              <span>
                <small>{terms.value.attack(attack + 1)}</small>{" "}
                <span style={fitted(bossAttackName(chosen, attack), 18)}>
                  {bossAttackName(chosen, attack)}
                </span>
              </span>
              <b>{amount}</b>
            </li>
          ))}
        </ol>
        <p>
          <Icon shape={TYPE_ICONS[type]} /> {typeName(type)} · {words.value.limit(cards)}
          {chosen.boss !== "drednaw" && ` · ${words.value.ours}`}
        </p>
      </div>
    </div>
  );
}

function CardSheets(chosen: Chosen): JSX.Element {
  const cards = [
    ...BOSS_DECK.map((id) => (
      <div
        key={id}
        class="raid-print-card"
        style={fitted(bossAttackName(chosen, bossCard(id).attack), 20)}
      >
        <BossCardFace card={bossCard(id)} options={chosen} level={null} />
      </div>
    )),
    ...CHEERS.map((cheer) => <CheerCardFace key={cheer} cheer={cheer} />),
  ];
  return (
    <>
      {range(Math.ceil(cards.length / CARDS_A_SHEET)).map((sheet) => (
        <Sheet key={sheet} columns={3} rows={3}>
          {cards.slice(sheet * CARDS_A_SHEET, (sheet + 1) * CARDS_A_SHEET)}
        </Sheet>
      ))}
    </>
  );
}

function TokenSheet(): JSX.Element {
  return (
    <Sheet columns={7} rows={10}>
      {range(KNOCK_OUT_LIMIT).map((marker) => (
        <b key={marker} class="raid-token knock-out">
          <Icon shape={knockedOut} /> {terms.value.knockOut}
        </b>
      ))}
      {COUNTERS.flatMap(({ damage, copies }) =>
        range(copies).map((copy) => (
          <b key={`${damage} ${copy}`} class="raid-token" data-damage={damage}>
            {damage}
          </b>
        )),
      )}
    </Sheet>
  );
}

interface PlaceProps {
  name: string;
  icon?: string;
  note?: string;
  wide?: boolean;
}

function Place({ name, icon, note, wide }: PlaceProps): JSX.Element {
  return (
    <div class={wide ? "raid-print-place wide" : "raid-print-place"}>
      {icon && <Icon shape={icon} />}
      <b>{name}</b>
      {note}
    </div>
  );
}

function PairMat({ pair }: { pair: number }): JSX.Element {
  return (
    <div class="raid-print-mat" style={{ "--seat": seatColour(pair) }}>
      <b>{pairName(pair)}</b>
      <Place name={terms.value.active} />
      <Place name={terms.value.bench} />
      <ol>
        {words.value.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </div>
  );
}

function BossMat(chosen: Chosen): JSX.Element {
  const say = words.value;
  const limitAt = (level: BossLevel): number => strengthOf(chosen, level).cards;
  const levelsUsing = (slot: number): string => {
    const levels = BOSS_LEVELS.filter((level) => limitAt(level) > slot);
    return say.slotLevels(listOf(levels.map(String), "disjunction"));
  };
  return (
    <>
      <Sheet columns={3} rows={3} cut={false}>
        <Place name={say.bossPlace} icon={TYPE_ICONS[bossOf(chosen).type]} wide />
        <Place name={say.bossDeck} icon={claws} />
        <Place name={say.discards} note={say.bossDeck} />
        <Place name={say.markers} icon={knockedOut} note={say.lastMarker} />
        <Place name={say.cheerDeck} icon={megaphone} />
        <Place name={say.discards} note={say.cheerDeck} />
      </Sheet>
      <Sheet columns={3} rows={3} cut={false}>
        {range(Math.max(...BOSS_LEVELS.map(limitAt))).map((slot) => (
          <Place key={slot} name={say.slot(slot + 1)} icon={claws} note={levelsUsing(slot)} />
        ))}
      </Sheet>
    </>
  );
}

export function PrintPage(): JSX.Element {
  const { boss, problem } = useMemo(bossOfThisPage, []);
  const say = words.value;
  return (
    <Page title={say.title} wide>
      <div class="raid-kit-intro">
        <h1>
          {say.title} · {bossName({ boss })}
        </h1>
        <LinkProblem problem={problem} />
        <p>{say.intro}</p>
        <MarginsNote />
        <Button kind="primary" onClick={() => window.print()}>
          {say.print}
        </Button>
      </div>
      <section class="raid-kit" aria-label={say.preview}>
        <Sheet columns={1} rows={3}>
          {BOSS_LEVELS.map((level) => (
            <BigBossCard key={level} boss={boss} level={level} />
          ))}
        </Sheet>
        <CardSheets boss={boss} />
        <TokenSheet />
        {[0, 2].map((pair) => (
          <Sheet key={pair} columns={1} rows={2}>
            <PairMat pair={pair} />
            <PairMat pair={pair + 1} />
          </Sheet>
        ))}
        <BossMat boss={boss} />
      </section>
    </Page>
  );
}
