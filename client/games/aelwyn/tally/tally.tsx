import type { JSX } from "preact";
import { Pips } from "#client/tabletop/figures.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { tenths } from "#client/ui/phrasing.ts";
import { toast } from "#client/ui/toast.tsx";
import { at } from "#shared/engine/list.ts";
import {
  attackOnWave,
  damageFelt,
  damageOdds,
  expectedDamage,
  foes,
} from "#shared/games/aelwyn/attack.ts";
import { chestsOpened, looseRocks } from "#shared/games/aelwyn/chests.ts";
import type { Spell } from "#shared/games/aelwyn/content/tower.ts";
import { type Totals, totals } from "#shared/games/aelwyn/dice.ts";
import { chestCost, cracksPerPillar } from "#shared/games/aelwyn/level.ts";
import { pileOf } from "#shared/games/aelwyn/possession.ts";
import type { PublicState } from "#shared/games/aelwyn/shapes.ts";
import { wallsInReserve } from "#shared/games/aelwyn/walls.ts";
import { TOTAL_ART, TOTALS } from "../art.ts";
import { labels } from "../narration/labels.ts";
import { effectOf, names } from "../narration/names.ts";
import { FoePortrait, Rocks } from "../pieces.tsx";
import "./tally.css";

interface SpellTagProps {
  tower: PublicState;
  spell: Spell;
  coming?: boolean;
}

function SpellTag({ tower, spell, coming }: SpellTagProps): JSX.Element {
  const name = names.value.spell[spell];
  const effect = effectOf(spell, tower);
  return (
    <button
      type="button"
      class={`ael-spell ${coming ? "coming" : ""}`}
      title={effect}
      onClick={() => toast(effect)}
    >
      <span>
        <FoePortrait foe={spell} /> {coming ? labels.value.nextRound(name) : name}
      </span>
    </button>
  );
}

/** The round, its spells and the rocks that are left. */
export function RoundBar({ tower }: { tower: PublicState }): JSX.Element {
  const omen = tower.omen ?? (pileOf(tower).haunted === tower.round + 1 ? "possession" : null);
  return (
    <div class="ael-round">
      <strong>{labels.value.round(tower.round)}</strong>
      {tower.spells.map((spell) => (
        <SpellTag key={spell} tower={tower} spell={spell} />
      ))}
      {omen && <SpellTag tower={tower} spell={omen} coming />}
      <span class="ael-bag" title={labels.value.bag}>
        <span class={tower.spells.length > 0 || omen ? "visually-hidden" : ""}>
          {labels.value.bag}
        </span>
        <Rocks rocks={looseRocks(tower)} />
      </span>
    </div>
  );
}

function tint(damage: number): string {
  return `hsl(${damage ? Math.max(-20, 50 - damage * 8) : 145} 62% 29%)`;
}

export function Odds({ tower }: { tower: PublicState }): JSX.Element {
  const say = labels.value;
  const attack = attackOnWave(tower);
  const berserk = tower.spells.includes("berserk");
  if (tower.wave !== null) {
    const damage = damageFelt(tower);
    return (
      <p class="ael-odds verdict">
        {say.verdict(foes(tower), attack)}{" "}
        <strong style={{ background: tint(damage) }}>
          {say.damage(damage)}
          {berserk && damage > 0 && ` (${say.doubled})`} <Pips value={damage} />
        </strong>
      </p>
    );
  }
  const odds = damageOdds(tower, attack);
  const sturdiness = cracksPerPillar(tower) ?? Infinity;
  const chances = odds.flatMap((percent, base) => {
    const damage = damageFelt(tower, base);
    const topples = tower.cracks + base >= sturdiness;
    const told = say.oddsOf(damage, percent) + (topples ? ` (${say.topples})` : "");
    return percent > 0 ? [{ percent, damage, topples, told }] : [];
  });
  return (
    <div class="ael-odds">
      <p>
        <strong>{say.odds(tenths(expectedDamage(tower)))}</strong>{" "}
        <span>{say.safe(at(odds, 0))}</span>
      </p>
      <div class="ael-gauge" role="img" aria-label={chances.map(({ told }) => told).join(", ")}>
        {chances.map(({ damage, percent, topples, told }) => (
          <span
            key={damage}
            class={topples ? "topples" : ""}
            title={told}
            style={{
              width: `${percent}%`,
              backgroundColor: tint(damage),
            }}
          >
            {percent >= 5 && damage}
          </span>
        ))}
      </div>
    </div>
  );
}

/** The round's running totals and the odds of damage, as they are or as a move would leave them. */
export function Tally({
  tower,
  preview,
}: {
  tower: PublicState;
  preview?: PublicState;
}): JSX.Element {
  const shown = preview ?? tower;
  const [now, next] = [totals(tower), totals(shown)];
  const chests = chestsOpened(shown);
  const reserve = wallsInReserve(tower);
  const yields: Partial<Record<keyof Totals, string | false>> = {
    chests: chests > 0 && labels.value.opens(chests),
    walls: next.walls > reserve && labels.value.reserve(reserve),
  };
  return (
    <div class="ael-tally">
      <dl>
        {TOTALS.map((total) => (
          <div
            key={total}
            class={next[total] === now[total] ? "" : "previewed"}
            style={{ "--tint": TOTAL_ART[total].colour }}
          >
            <dt>{yields[total] || names.value.total[total]}</dt>
            <dd>
              <Icon shape={TOTAL_ART[total].icon} />
              {total === "attack" && tower.spells.includes("demon") ? (
                <s>{next.attack}</s>
              ) : total === "attack" ? (
                attackOnWave(shown)
              ) : (
                next[total]
              )}
              {total === "chests" && <small>/{(chests + 1) * chestCost(tower)}</small>}
              <Pips value={total === "attack" ? attackOnWave(shown) : next[total]} />
            </dd>
          </div>
        ))}
      </dl>
      <Odds tower={shown} />
    </div>
  );
}
