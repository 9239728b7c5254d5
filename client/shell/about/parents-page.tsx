import type { JSX } from "preact";
import { translated } from "#client/ui/language.ts";
import { Article, type ArticleText } from "./article.tsx";

const words = translated<ArticleText>(
  {
    title: "For parents",
    lead: "Tablée is free, with nothing to buy, no advertising and no account. A child can play in three ways.",
    parts: [
      {
        heading: "On one device",
        points: [
          "Against bots, or passing the device round. Nobody else takes part, and the game stays on the device.",
        ],
      },
      {
        heading: "At a private table, by its link",
        points: [
          "Players choose their names and can write to one another freely. Nobody checks what they write.",
          "Anyone who has the link can take a free seat, watch and read. Share it only with people you know, and have the host lock the table once everyone is there.",
          "A link that comes from a stranger may lead to such a table. Tell your child to ask you before opening one. A first name or a nickname is enough.",
        ],
      },
      {
        heading: "At a public table, from the lobby",
        points: [
          "The other players are strangers, of any age. Nobody's age or identity is checked.",
          "Nothing typed passes between them. Each gets an animal's name and picture, drawn by the table, and can say only a few set phrases, such as “Well played”.",
          "There are no private messages, friend lists, photos or voice, and no profile by which to find someone again.",
          "Each decision has a clock, unless the table was made without one. When someone leaves, a bot plays on for them.",
        ],
      },
      {
        heading: "If something goes wrong",
        points: [
          "One can always leave: closing the page is enough.",
          "In the table's menu, a player can mute another, and report the table by picking a reason. Whoever runs the site can then replay the game and close the table. Nobody watches the games as they are played.",
          "The table's host can remove a player before the start, lock the table at any time, and erase it once the game is over.",
        ],
      },
    ],
  },
  {
    title: "Pour les parents",
    lead: "Tablée est gratuit, sans achat, sans publicité et sans compte. Un enfant peut y jouer de trois façons.",
    parts: [
      {
        heading: "Sur un seul appareil",
        points: [
          "Contre des robots, ou en se passant l'appareil. Personne d'autre n'y participe, et la partie reste sur l'appareil.",
        ],
      },
      {
        heading: "À une table privée, par son lien",
        points: [
          "Les joueurs choisissent leur nom et peuvent s'écrire librement. Personne ne vérifie ce qu'ils écrivent.",
          "Quiconque a le lien peut prendre une place libre, regarder et lire. Ne le donnez qu'à des gens que vous connaissez, et demandez à l'hôte de fermer la table à clé quand tout le monde est là.",
          "Un lien reçu d'un inconnu peut mener à une telle table. Dites à votre enfant de vous en parler avant de l'ouvrir. Un prénom ou un surnom suffit.",
        ],
      },
      {
        heading: "À une table publique, depuis le salon",
        points: [
          "Les autres joueurs sont des inconnus, de tout âge. Ni l'âge ni l'identité ne sont vérifiés.",
          "Rien de ce qu'on tape ne passe de l'un à l'autre. Chacun reçoit un nom et une image d'animal, tirés par la table, et ne peut dire que quelques phrases toutes faites, comme « Bien joué ».",
          "Il n'y a ni messages privés, ni liste d'amis, ni photos, ni voix, et aucun profil pour retrouver quelqu'un.",
          "Le temps de chaque décision est compté, sauf si la table a été créée sans limite de temps. Quand quelqu'un part, un robot continue à sa place.",
        ],
      },
      {
        heading: "Si quelque chose ne va pas",
        points: [
          "On peut toujours partir : il suffit de fermer la page.",
          "Dans le menu de la table, un joueur peut ne plus en lire un autre, et signaler la table en choisissant un motif. La personne qui gère le site peut alors revoir la partie et fermer la table. Personne ne surveille les parties en direct.",
          "L'hôte de la table peut retirer un joueur avant le début, fermer la table à clé à tout moment, et l'effacer une fois la partie finie.",
        ],
      },
    ],
  },
);

export function ParentsPage(): JSX.Element {
  return <Article {...words.value} />;
}
