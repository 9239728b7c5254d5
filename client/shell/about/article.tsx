import type { JSX } from "preact";
import { translated } from "#client/ui/language.ts";
import { Page } from "#client/ui/page.tsx";
import { useContact } from "../offer.ts";
import "./article.css";

export interface ArticleText {
  title: string;
  lead: string;
  parts: { heading: string; points: string[] }[];
}

const words = translated(
  {
    heading: "Who to write to",
    contact:
      "For a question, or to have a table erased (send its link), write to whoever runs this site:",
    none: "Whoever runs this site has given no contact. A player can still report a table from its menu.",
    unknown: "The contact is shown here when the site can be reached.",
  },
  {
    heading: "À qui écrire",
    contact:
      "Pour une question, ou pour faire effacer une table (donnez son lien), écrivez à la personne qui gère ce site :",
    none: "La personne qui gère ce site n'a pas donné de contact. On peut tout de même signaler une table depuis son menu.",
    unknown: "Le contact s'affiche ici quand le site est joignable.",
  },
);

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
