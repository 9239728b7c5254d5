import type { JSX } from "preact";
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "#client/net/site.ts";
import { Choice } from "#client/ui/fields.tsx";
import { language } from "#client/ui/language.ts";
import { Page } from "#client/ui/page.tsx";
import { ShareLink } from "#client/ui/share.tsx";
import { BOSS_IDS, BOSSES } from "#shared/games/raid/content/bosses.ts";
import { named } from "../narration/names.ts";
import { snippetWords } from "./words/snippet.ts";
import "./snippet-page.css";

const words = snippetWords.of("snippetPage");

const ATTRIBUTES = ["lang", "mode", "boss", "level", "theme"] as const;
type Attribute = (typeof ATTRIBUTES)[number];

/** Each attribute's values and their labels. The empty value leaves the attribute out. */
function choicesOf(attribute: Attribute): [string, string][] {
  const { auto, open, modes, themes } = words.value;
  const all: Record<Attribute, [string, string][]> = {
    lang: [
      ["", auto],
      ["fr", "Français"],
      ["en", "English"],
    ],
    mode: [["", open], ...Object.entries(modes)],
    boss: [["", open], ...BOSS_IDS.map((id): [string, string] => [id, named(BOSSES[id].name)])],
    level: [
      ["", open],
      ["1", "1"],
      ["2", "2"],
      ["3", "3"],
    ],
    theme: [["", auto], ...Object.entries(themes)],
  };
  return all[attribute];
}

export function SnippetPage(): JSX.Element {
  const [chosen, setChosen] = useState<Partial<Record<Attribute, string>>>({
    lang: language.peek(),
  });
  useEffect(() => {
    document.head.append(Object.assign(document.createElement("script"), { src: "/embed.js" }));
  }, []);
  const given = Object.entries(chosen).filter(([, value]) => value !== "");
  const written = given.map(([name, value]) => ` ${name}="${value}"`).join("");
  const snippet = `<script src="${api.origin}/embed.js" async></script>\n<tablee-raid${written}></tablee-raid>`;
  const address = new URL("/embed/raid", api.origin);
  address.search = String(new URLSearchParams(given));
  const text = words.value;
  return (
    <Page title={text.title} wide>
      <div class="snippet-page">
        <div class="sheet">
          <h1>{text.title}</h1>
          {ATTRIBUTES.map((attribute) => (
            <Choice
              key={attribute}
              label={text.names[attribute]}
              value={chosen[attribute] ?? ""}
              choices={choicesOf(attribute).map(([value, label]) => ({ value, label }))}
              onChange={(value) => setChosen({ ...chosen, [attribute]: value })}
            />
          ))}
          <p>{text.intro}</p>
          <textarea
            class="input"
            readOnly
            rows={5}
            aria-label={text.snippet}
            value={snippet}
            onFocus={(event) => event.currentTarget.select()}
          />
          <p>{text.address}</p>
          <ShareLink label={text.addressLabel} url={address.href} />
        </div>
        <section aria-label={text.preview}>
          {h("tablee-raid", { key: written, ...Object.fromEntries(given) })}
        </section>
      </div>
    </Page>
  );
}
