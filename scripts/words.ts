// Lists the phrases that a language lacks: npm run words -- LANGUAGE
import { areasIn, isNeeded, phrasesLacking } from "./word-areas.ts";

const [language] = process.argv.slice(2);
if (!language || !/^[a-z]{2}$/.test(language)) {
  console.error("Name a language by its two letters: npm run words -- es");
  process.exit(2);
}

const areas = ["client", "shared"]
  .flatMap((folder) => areasIn(folder, language))
  .filter((area) => isNeeded(area, language));
let total = 0;
for (const { path, exists, phrases } of await phrasesLacking(areas)) {
  total += phrases.length;
  if (!exists) console.log(`${path}: not there (${phrases.length} phrases)`);
  else for (const phrase of phrases) console.log(`${path}: ${phrase}`);
}
console.log(`${total} phrases lacking`);
process.exitCode = total > 0 ? 1 : 0;
