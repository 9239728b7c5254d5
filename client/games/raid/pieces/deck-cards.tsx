import type { JSX } from "preact";
import { Icon } from "#client/ui/icon.tsx";
import type { BossCard, Cheer } from "#shared/games/raid/content/decks.ts";
import { type BossLevel, type BossOptions, strengthOf } from "#shared/games/raid/options.ts";
import { bossAttackIcon, CHEER_ICONS } from "../art/icons.ts";
import { bossAttackName, type Naming, pairName, sideName, terms } from "../narration/names.ts";
import { boardWords } from "../words/board.ts";
import "./deck-cards.css";

const words = boardWords.of("deckCards");

interface BossCardProps {
  card: BossCard;
  options: BossOptions & Naming;
  /** Null on paper, where one deck serves every level and the card names the attack by number. */
  level: BossLevel | null;
  /** No card followed it, whatever it says. */
  last?: boolean;
}

export function BossCardFace({ card, options, level, last }: BossCardProps): JSX.Element {
  const { pair, attack, again } = card;
  const next = again ? (last ? "limit" : "again") : "stop";
  return (
    <div class="raid-boss-card" data-attack={attack}>
      <b class="raid-boss-card-name">{bossAttackName(options, attack)}</b>
      <span class="raid-boss-card-blow">
        <Icon shape={bossAttackIcon(attack)} />
        <b>{level ? strengthOf(options, level).damage[attack] : terms.value.attack(attack + 1)}</b>
      </span>
      <b class="raid-boss-card-target">{pairName(pair, options)}</b>
      <span class="raid-boss-card-next" data-again={next === "again"}>
        {words.value[next]}
      </span>
    </div>
  );
}

export function CheerCardFace({ cheer }: { cheer: Cheer }): JSX.Element {
  const { name, text } = terms.value.cheers[cheer];
  return (
    <div class="raid-cheer-card">
      <Icon shape={CHEER_ICONS[cheer]} />
      <b>{name}</b>
      <span>{text}</span>
    </div>
  );
}

export function Coins({ sides }: { sides: readonly boolean[] }): JSX.Element {
  return (
    <span class="raid-coins">
      {sides.map((heads, index) => (
        <b key={index} class="raid-coin" data-heads={heads}>
          {sideName(heads)}
        </b>
      ))}
    </span>
  );
}
