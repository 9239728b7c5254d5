// Usage: [GAMES=id,id] [TMPDIR=/dev/shm] npm run bench [-- PART ...]
import { botTurns } from "./bot-turns.ts";
import { cost } from "./cost.ts";
import { latency, length, throughput } from "./load.ts";
import { profile } from "./profile.ts";
import { rules, sizes } from "./rules.ts";
import { storage } from "./storage.ts";
import { tap } from "./tap.ts";
import { visit } from "./visit.ts";
import { crowd, waking } from "./waking.ts";

const PARTS = {
  sizes,
  rules,
  latency,
  waking,
  throughput,
  length,
  storage,
  cost,
  tap,
  turns: botTurns,
  visit,
  crowd,
  profile,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(PARTS).join(", ")}`);

for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.log(`\n${part}`);
  const rows = await PARTS[part]();
  console.table(Object.fromEntries(rows.map(({ name, ...figures }) => [name, figures])));
}
