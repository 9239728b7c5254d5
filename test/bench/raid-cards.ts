// npx tsx test/bench/raid-cards.ts [coverage [SET,…] | sample | speed | first [cold]]
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { actionText } from "#client/games/raid/narration/effects.ts";
import { chooseLanguage } from "#client/ui/area.ts";
import { readDeckList } from "#shared/games/raid/cards/deck-list.ts";
import { readCard } from "#shared/games/raid/cards/tcgdex.ts";
import { warmUp } from "#shared/games/raid/cards/warm-up.ts";
import { behaviour, bilingual, playable } from "#test/fixtures/card-readings.ts";
import { realCards } from "#test/fixtures/real-cards.ts";

await chooseLanguage("en");

const LANGUAGES = ["en", "fr"];
const share = (part, whole) => `${part}/${whole} (${((100 * part) / whole).toFixed(1)}%)`;

function coverage(sets = undefined) {
  for (const kind of ["attacks", "abilities"]) {
    for (const language of LANGUAGES) {
      const cards = playable(language, sets?.split(","));
      const actions = cards.flatMap((card) => card[kind]);
      const shares = ["auto", "ignored", "manual"].map(
        (way) =>
          `${way} ${share(actions.filter(({ handling }) => handling === way).length, actions.length)}`,
      );
      console.log(`${kind} of ${cards.length} cards, ${language}: ${shares.join(", ")}`);
    }
    const pairs = bilingual(kind, sets?.split(","));
    const agreeing = pairs.filter(({ en, fr }) => isDeepStrictEqual(behaviour(en), behaviour(fr)));
    console.log(`${kind}, both languages agree: ${share(agreeing.length, pairs.length)}`);
  }
}

/** A hundred readings of attacks that have a text, to be checked against it. */
function sample() {
  const readings = LANGUAGES.flatMap((language) =>
    playable(language).flatMap(({ id, attacks }) =>
      attacks.filter(({ text }) => text).map((attack) => ({ id, attack })),
    ),
  );
  const [chosen] = fc.sample(fc.shuffledSubarray(readings, { minLength: 100, maxLength: 100 }), {
    seed: 1,
    numRuns: 1,
    unbiased: true,
  });
  for (const { id, attack } of chosen) {
    const { damage, sign = "", text, handling, ignored } = attack;
    const left = ignored ? ` Ignored: ${ignored}` : "";
    console.log(`${id} [${damage}${sign}] ${text}\n  ${handling}. ${actionText(attack)}${left}`);
  }
}

function milliseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return ((user + system) / 1000).toFixed(1);
}

/** By the clock, since a young process's CPU time also counts its compiler's threads. */
function elapsed(work) {
  const before = performance.now();
  work();
  return (performance.now() - before).toFixed(1);
}

function speed() {
  const json = JSON.stringify(LANGUAGES.flatMap((language) => realCards(language)));
  const cards = JSON.parse(json);
  console.log(
    `${cards.length} cards: ${milliseconds(() => cards.map(readCard))} ms; JSON.parse alone ${milliseconds(() => JSON.parse(json))} ms`,
  );
  for (const piece of ["4 Pikachu SVI 63\n", "4 ", " ", "a", "pokemon ", "(", "If a, ", "\u0301"]) {
    const times = [1, 10, 100].map((kilobytes) => {
      const effect = piece.repeat((kilobytes * 1000) / Buffer.byteLength(piece));
      const card = { name: "Mew", hp: 60, attacks: [{ name: "Psy", effect }] };
      return `${kilobytes} KB ${milliseconds(() => readDeckList(effect))} / ${milliseconds(() => readCard(card))}`;
    });
    console.log(`${JSON.stringify(piece)} as a deck list / an attack, in ms: ${times.join(", ")}`);
  }
}

/** What a process pays for its first card in each language, after the Worker's start-up or without it. */
function first(cold = undefined) {
  const cards = LANGUAGES.map((language) =>
    realCards(language).find(({ id }) => id === "sv01-086"),
  );
  if (!cold) console.log(`start-up: ${elapsed(warmUp)} ms`);
  console.log(
    `first cards, ${LANGUAGES}: ${cards.map((card) => elapsed(() => readCard(card)))} ms`,
  );
}

const [mode = "coverage", argument] = process.argv.slice(2);
({ coverage, sample, speed, first })[mode](argument);
