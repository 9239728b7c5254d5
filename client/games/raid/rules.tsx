import type { JSX } from "preact";
import { Chapter } from "#client/tabletop/rules-page.tsx";
import { optionsOf } from "#shared/engine/presets.ts";
import { CARD_IDS } from "#shared/games/raid/content/cards.ts";
import { bossCard, CHEERS } from "#shared/games/raid/content/decks.ts";
import { MIXED_LEVEL } from "#shared/games/raid/content/teams.ts";
import { raid } from "#shared/games/raid/index.ts";
import { stageOf, temperOf } from "#shared/games/raid/options.ts";
import type { View } from "#shared/games/raid/shapes.ts";
import { CardFace } from "./pieces/card-face.tsx";
import { BossCardFace, CheerCardFace } from "./pieces/deck-cards.tsx";
import { PloyCard } from "./pieces/ploys.tsx";
import { rulesWords } from "./words/rules.ts";

const words = rulesWords.of("rules");

export function Rules({ view }: { view: View | null }): JSX.Element {
  const say = words.value;
  const phase = view?.phase.name;
  const options = view?.options ?? optionsOf(raid);
  const level = view?.level ?? MIXED_LEVEL;
  const temper = temperOf(options);
  const stage = stageOf(options);
  const fixed = stage?.level ?? options.level;
  return (
    <>
      <Chapter {...say.goal} points={options.ignoreText ? [say.ignoreText] : undefined} />
      <Chapter
        {...say.teams}
        points={
          fixed === "auto"
            ? say.teams.points
            : [say.fixedLevel(fixed), ...(stage ? [say.roster] : [])]
        }
        current={phase === "pick" || phase === "warning"}
      />
      {temper && (
        <Chapter
          {...say.ploys}
          points={[...say.ploys.points, temper.inOrder ? say.inOrder : say.drawn]}
        >
          <div class="raid-gallery">
            {[...new Set(temper.ploys)].map((kind) => (
              <PloyCard key={kind} ploy={{ kind, pair: null }} options={options} level={level} />
            ))}
          </div>
        </Chapter>
      )}
      <Chapter {...say.turn} current={phase === "attack"}>
        <CardFace
          card={options.mixedTeams ? "bastortoise" : "stonjourner"}
          ignoreText={options.ignoreText}
        />
      </Chapter>
      <Chapter {...say.boss} current={phase === "boss"}>
        {["2a", "4c", "1e"].map((id) => (
          <BossCardFace key={id} card={bossCard(id)} options={options} level={level} />
        ))}
      </Chapter>
      <Chapter {...say.cheers} current={phase === "cheer" || phase === "aim"}>
        <div class="raid-gallery">
          {CHEERS.map((cheer) => (
            <CheerCardFace key={cheer} cheer={cheer} />
          ))}
        </div>
      </Chapter>
      <Chapter {...say.rulings} />
      <Chapter {...say.cards}>
        <div class="raid-gallery">
          {CARD_IDS.map((id) => (
            <CardFace key={id} card={id} ignoreText={options.ignoreText} />
          ))}
        </div>
      </Chapter>
    </>
  );
}
