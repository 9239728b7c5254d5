import { LANGUAGES, type Language } from "../../shared/protocol/languages.ts";
import { oEmbedAddress } from "../../shared/protocol/pages.ts";

/** `origin` is empty where the host has given no address. */
export interface Host {
  name: string;
  origin: string;
}

/** What a search engine or a messaging app shows of a page. */
export interface Card {
  title: string;
  description: string;
  game?: string | undefined;
}

export const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function tag(name: string, attributes: Record<string, string>): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${written.join("")}>`;
}

export const NO_INDEX = tag("meta", { name: "robots", content: "noindex" });

/** With no language, it is the address that follows the reader's own. */
export const addressIn = (language: Language | null, path: string): string =>
  language ? `/${language}${path}` : path;

const openGraph = (name: string, content: string): string =>
  tag("meta", { property: `og:${name}`, content });

export function cardTags({ name, origin }: Host, { title, description, game }: Card): string[] {
  return [
    tag("meta", { name: "description", content: description }),
    openGraph("type", "website"),
    openGraph("site_name", name),
    openGraph("title", title),
    openGraph("description", description),
    openGraph("image", `${origin}/previews/${game ?? "site"}.jpg`),
    tag("meta", { name: "twitter:card", content: "summary_large_image" }),
  ];
}

export function addressTags({ origin }: Host, language: Language | null, path: string): string[] {
  const href = origin + addressIn(language, path);
  const alternates = [...LANGUAGES, null].map((code) =>
    tag("link", {
      rel: "alternate",
      hreflang: code ?? "x-default",
      href: origin + addressIn(code, path),
    }),
  );
  return [tag("link", { rel: "canonical", href }), openGraph("url", href), ...alternates];
}

export function oEmbedTag({ name, origin }: Host, path: string): string {
  const href = oEmbedAddress(origin, path);
  return tag("link", { rel: "alternate", type: "application/json+oembed", href, title: name });
}

export const withTags = (page: string, tags: string[]): string =>
  page.replace("</head>", () => `${tags.join("\n")}\n</head>`);

/** The template's own title and description give way to the page's. */
export function withTitle(page: string, title: string): string {
  return page
    .replace(/<meta name="description"[^>]*>/, "")
    .replace(/<title>.*<\/title>/, () => `<title>${escaped(title)}</title>`);
}
