import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Plugin, type Rolldown, runnerImport } from "vite";
import { LANGUAGES, type Language } from "../../shared/protocol/languages.ts";
import { SHELL } from "../../shared/protocol/links.ts";
import { type Site, shellOf } from "../../shared/protocol/pages.ts";
import { edition } from "../edition.ts";
import { drawings } from "../icons.ts";
import { buildSettings, offeredGames } from "../settings.ts";
import { framingRule, rewrites, robots, sitemap } from "./addresses.ts";
import {
  addressIn,
  addressTags,
  type Card,
  cardTags,
  type Host,
  NO_INDEX,
  oEmbedTag,
  withTags,
  withTitle,
} from "./head.ts";
import { descriptionOf, stillPage, type Workshop } from "./still.ts";

/** The page that other sites may show, at `/embed` and its path. */
const EMBEDDED = "/raid";
const PANZOOM = "@panzoom/panzoom";

/** Each file's text, by its path in the site. */
type Files = [path: string, text: string][];

const fileOf = (address: string): string => `${address.replace(/\/$/, "/index")}.html`;

/** Drawing needs no style: each page links the sheets that Vite has built. */
const noStyles: Plugin = {
  name: "no-styles",
  enforce: "pre",
  resolveId: (id) => (id.endsWith(".css") ? "\0no-style" : null),
  load: (id) => (id === "\0no-style" ? "" : null),
};

async function drawSite(offered: string[]): Promise<Site> {
  const { module } = await runnerImport<{ site: Site }>("/client/shell/still/site.ts", {
    plugins: [edition(), drawings(), noStyles],
    // Node would take this library's main file for a module, which it is not.
    resolve: { alias: { [PANZOOM]: resolve(`node_modules/${PANZOOM}/dist/panzoom.es.js`) } },
    define: { OFFERED: JSON.stringify(offered) },
    logLevel: "warn",
  });
  return module.site;
}

function stills(site: Site, workshop: Workshop, host: Host, language: Language | null): Files {
  const speech = site.speeches[language ?? "en"];
  return [...speech.stills, speech.lost].map((still) => {
    const { path, title, game } = still;
    const address = addressIn(language, path);
    const tags = [
      ...cardTags(host, { title, game, description: descriptionOf(still) }),
      ...(still === speech.lost ? [NO_INDEX] : addressTags(host, language, path)),
      ...(path === EMBEDDED ? [oEmbedTag(host, address)] : []),
    ];
    const page = stillPage(workshop, still, speech, language);
    return [fileOf(address), withTags(withTitle(page, `${title} · ${host.name}`), tags)];
  });
}

function shells({ speeches }: Site, template: string, host: Host): Files {
  const shell = (address: string, card: Card): Files[number] => [
    fileOf(address),
    withTags(withTitle(template, host.name), [...cardTags(host, card), NO_INDEX]),
  ];
  const home = speeches.en.stills.find(({ path }) => path === "/");
  // A room has no language, and its page is the same file for every room.
  const invitation = LANGUAGES.map((code) => speeches[code].room);
  return [
    shell(SHELL, { title: host.name, description: home ? descriptionOf(home) : "" }),
    shell(shellOf("room"), { title: host.name, description: invitation.join(" ") }),
    ...Object.entries(speeches.en.games).map(([game, { title, tagline }]) =>
      shell(shellOf(game), { title, description: tagline, game }),
    ),
  ];
}

/** Turns the two documents that Vite built in `folder` into every page of the site. */
export async function writePages(
  folder: string,
  { output }: Rolldown.RolldownOutput,
): Promise<void> {
  const read = (path: string): string => readFileSync(join(folder, path), "utf8");
  const { name, url } = buildSettings();
  const host = { name, origin: url ?? "" };
  const offered = offeredGames();
  const site = await drawSite(offered);
  const early = readdirSync(join(folder, "assets")).find((file) => file.startsWith("early-"));
  const template = read("index.html");
  const chunks = output.filter((file) => file.type === "chunk");
  const workshop = { folder, template, chunks, offered, early: `/assets/${early}` };

  const files: Files = [
    ...[null, ...LANGUAGES].flatMap((language) => stills(site, workshop, host, language)),
    ...shells(site, template, host),
    ["_redirects", rewrites(site)],
    ["sitemap.xml", sitemap(site, host)],
    ["robots.txt", robots(host)],
  ];
  if (site.routes.some(({ path }) => path === EMBEDDED)) {
    const [path, headers] = [`/embed${EMBEDDED}`, read("_headers")];
    files.push(
      [fileOf(path), withTags(read("embed/index.html"), [oEmbedTag(host, path)])],
      ["_headers", headers + framingRule(headers, path, host)],
    );
  }
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
