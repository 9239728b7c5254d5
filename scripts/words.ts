// Lists the phrases that a language lacks: npm run words -- LANGUAGE
import { createServer } from "vite";
import { drawings } from "./icons.ts";
import { areasIn, lacking } from "./word-areas.ts";

const [language] = process.argv.slice(2);
if (!language || !/^[a-z]{2}$/.test(language)) {
  console.error("Name a language by its two letters: npm run words -- es");
  process.exit(2);
}

const vite = await createServer({
  configFile: false,
  plugins: [drawings()],
  logLevel: "warn",
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
const read = async (path: string): Promise<unknown> =>
  (await vite.ssrLoadModule(`/${path}`)).default;
let total = 0;
for (const { english, path, exists } of areasIn("client", language)) {
  const phrases = lacking(await read(english), exists ? await read(path) : undefined);
  total += phrases.length;
  if (!exists) console.log(`${path}: not there (${phrases.length} phrases)`);
  else for (const phrase of phrases) console.log(`${path}: ${phrase}`);
}
await vite.close();
console.log(`${total} phrases lacking`);
process.exitCode = total > 0 ? 1 : 0;
