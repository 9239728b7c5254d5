import { seeded } from "#shared/engine/chance.ts";
import { range, sum } from "#shared/engine/list.ts";
import { SPELLS, spellOf } from "#shared/games/spell-master/content/spells.ts";
import { outline } from "#shared/games/spell-master/wand/gesture.ts";
import { readStroke } from "#shared/games/spell-master/wand/recogniser.ts";
import { distance, fit, pack, resample, unpack } from "#shared/games/spell-master/wand/stroke.ts";
import { childStroke, measure } from "#test/rules/spell-master/child.ts";

// Usage: npx tsx test/bench/spell-master.ts

const percent = (share) => `${(share * 100).toFixed(3)}%`;
const worst = ({ name, rate }) => `${name} ${percent(rate)}`;

function cpuSeconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const spaced = (line) => fit(resample(line, 32), 1);
const MODELS = new Map(SPELLS.map(({ id, gesture }) => [id, spaced(outline(gesture))]));
const SPACED = new WeakMap();

/** The baseline: mean distance between evenly spaced points, as in the $1 recogniser, unrotated. */
function pointByPoint(stroke, id) {
  if (!SPACED.has(stroke)) SPACED.set(stroke, spaced(unpack(stroke)));
  const model = MODELS.get(id);
  return sum(SPACED.get(stroke).map((point, index) => distance(point, model[index]))) / 32 < 0.18;
}

function recognition(name, clumsiness, passes) {
  const { right, others, scribbles } = measure(seeded("bench"), 100, clumsiness, passes);
  console.log(`${name}, clumsiness ${clumsiness}`);
  console.log(`  right gestures passed  ${percent(right.mean)} (${worst(right.lowest)})`);
  console.log(`  other gestures passed  ${percent(others.mean)} (${worst(others.highest)})`);
  console.log(`  scribbles passed       ${percent(scribbles.mean)} (${worst(scribbles.highest)})`);
}

for (const clumsiness of [1, 1.5]) {
  recognition("Recogniser", clumsiness);
  recognition("Point by point", clumsiness, pointByPoint);
}

const hand = seeded("speed");
const strokes = SPELLS.map(({ id }) => [pack(childStroke(spellOf(id).gesture, hand)), id]);
const reading = cpuSeconds(() => {
  for (const _ of range(100)) for (const [stroke, id] of strokes) readStroke(stroke, id);
});
console.log(`Reading a right stroke: ${((reading / 6000) * 1e6).toFixed(0)} µs`);
