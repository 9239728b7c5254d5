import type { JSX } from "preact";
import { Page } from "#client/ui/page.tsx";
import { useContact } from "../offer.ts";
import { aboutWords } from "../words/about.ts";
import "./article.css";

export interface ArticleText {
  title: string;
  lead: string;
  parts: { heading: string; points: string[] }[];
}

const words = aboutWords.of("article");

/** An e-mail or web address is a link. Anything else stays text. */
function linkTo(contact: string): string | null {
  if (/^https?:\/\/\S+$/i.test(contact)) return contact;
  return /^[^\s@:]+@[^\s@]+$/.test(contact) ? `mailto:${contact}` : null;
}

function Contact(): JSX.Element {
  const contact = useContact();
  const text = words.value;
  if (!contact) return <p>{contact === null ? text.unknown : text.none}</p>;
  const href = linkTo(contact);
  return (
    <p>
      {text.contact} {href ? <a href={href}>{contact}</a> : <strong>{contact}</strong>}
    </p>
  );
}

/** A page of plain words about the site, which ends with its host's contact. */
export function Article({ title, lead, parts }: ArticleText): JSX.Element {
  return (
    <Page title={title}>
      <article class="sheet article">
        <h1>{title}</h1>
        <p class="article-lead">{lead}</p>
        {parts.map(({ heading, points }) => (
          <section key={heading}>
            <h2>{heading}</h2>
            <ul>
              {points.map((point) => (
                <li key={point}>{point}</li>
              ))}
            </ul>
          </section>
        ))}
        <h2>{words.value.heading}</h2>
        <Contact />
      </article>
    </Page>
  );
}
