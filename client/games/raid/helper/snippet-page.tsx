import type { JSX } from "preact";
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "#client/net/site.ts";
import { Choice, TextField, Toggle } from "#client/ui/fields.tsx";
import { language } from "#client/ui/language.ts";
import { Page } from "#client/ui/page.tsx";
import { ShareLink } from "#client/ui/share.tsx";
import { BOSS_IDS, BOSSES } from "#shared/games/raid/content/bosses.ts";
import { ABOUT_LANGUAGE, LANGUAGES } from "#shared/protocol/languages.ts";
import { named } from "../narration/names.ts";
import { LONGEST_TITLE } from "./raid-notes.ts";
import { snippetWords } from "./words/snippet.ts";
import "./snippet-page.css";

const words = snippetWords.of("snippetPage");

const ATTRIBUTES = ["lang", "mode", "boss", "level", "theme"] as const;
const PAUSE_MS = 300;
const FIRST_ACCENT = "#0a7d55";
type Attribute = (typeof ATTRIBUTES)[number];

/** Each attribute's values and their labels. The empty value leaves the attribute out. */
function choicesOf(attribute: Attribute): [string, string][] {
  const { auto, open, modes, themes } = words.value;
  const all: Record<Attribute, [string, string][]> = {
    lang: [
      ["", auto],
      ...LANGUAGES.map((code): [string, string] => [code, ABOUT_LANGUAGE[code].name]),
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

function quoted(value: string): string {
  return value.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function SnippetPage(): JSX.Element {
  const [chosen, setChosen] = useState<Partial<Record<Attribute | "name" | "accent", string>>>({
    lang: language.peek(),
  });
  useEffect(() => {
    document.head.append(Object.assign(document.createElement("script"), { src: "/embed.js" }));
  }, []);
  const given = Object.entries(chosen).filter(([, value]) => value.trim() !== "");
  const written = given.map(([name, value]) => ` ${name}="${quoted(value)}"`).join("");
  const snippet = `<script src="${api.origin}/embed.js" async></script>\n<tablee-raid${written}></tablee-raid>`;
  const address = new URL("/embed/raid", api.origin);
  address.search = String(new URLSearchParams(given));
  // The frame loads again at each change, so it waits for a pause in the typing.
  const [preview, setPreview] = useState(Object.fromEntries(given));
  useEffect(() => {
    const timer = setTimeout(() => setPreview(Object.fromEntries(given)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [written]);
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
          <TextField
            label={text.name}
            value={chosen.name ?? ""}
            maxLength={LONGEST_TITLE}
            onChange={(name) => setChosen({ ...chosen, name })}
          />
          <p class="hint">{text.nameHint}</p>
          <div class="snippet-accent">
            <Toggle
              label={text.ownColour}
              value={Boolean(chosen.accent)}
              onChange={(own) => setChosen({ ...chosen, accent: own ? FIRST_ACCENT : "" })}
            />
            {chosen.accent && (
              <input
                type="color"
                class="input"
                aria-label={text.accent}
                value={chosen.accent}
                onChange={(event) => setChosen({ ...chosen, accent: event.currentTarget.value })}
              />
            )}
          </div>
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
          {h("tablee-raid", { key: JSON.stringify(preview), ...preview })}
        </section>
      </div>
    </Page>
  );
}
