import type { JSX } from "preact";
import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { DESK_DAYS } from "#shared/protocol/desk.ts";
import { useKeptDays } from "../offer.ts";
import { daysInWords } from "../table/expiry.tsx";
import { Article } from "./article.tsx";

// These pages promise what the code does: whoever stores something more must say so here.

const words = translated(
  {
    title: "Privacy",
    lead: "There is no account, no cookie, no advertising and no tracker. The site keeps what a game needs, then deletes it.",
    parts: [
      {
        heading: "On your device",
        points: [
          "Your browser keeps your name, your picture, your settings, whom you have muted, your decks and scores, and a secret key for each of your tables.",
          "A game played on this device alone, against bots or passing it round, stays on it. The server is told nothing of it.",
          "Clearing this site's data in your browser erases all of that, and you lose your seats.",
        ],
      },
      {
        heading: "At an online table",
        points: [
          "The server keeps the name that you sat down with, your picture, your moves, the messages, any cards or Boss that you brought, and a fingerprint of your key. In The Spell Master, moves include wand strokes and typed formulas.",
          "Anyone with the table's link can watch, read its messages and replay it, unless its host locks it.",
          "At a public table, others see only an animal's name drawn for you. What you typed is shown to nobody else.",
          "While a public table waits for players, the lobby shows those drawn names, and whether someone is there.",
        ],
      },
      {
        heading: "Your internet address",
        points: [
          "It is used to slow down those who send too much. The site does not write it down.",
          "A fingerprint of it stays with your connection while you have a table open. A public table keeps a far shorter one of its maker's, which thousands of addresses share, so that nobody can fill the lobby.",
          "The company that hosts the site sees your address, as with any site. So does TCGdex, when a picture of a real Pokémon card is shown.",
        ],
      },
      {
        heading: "What whoever runs the site sees",
        points: [
          "How many tables are made and finished each day, and errors. These counts say nothing about any player.",
          "Reports: the table, the reason and the time, but not who sent them.",
          "With a table's link or a report, they can replay its game, with every hand and the names shown at the table, and erase it. They also run the server on which tables are kept.",
        ],
      },
    ],
    howLong: "For how long",
    kept: (unstarted: string, idle: string) =>
      `A table is deleted ${idle} after the last thing that happened at it, or ${unstarted} after if it never started.`,
    keptUnknown: "A table is deleted some days after the last thing that happened at it.",
    erased: "Once a game is over, the table's host can erase it at once, from its menu.",
    desk: (days: string) => `Counts and reports are dropped after ${days}.`,
  },
  {
    title: "Vie privée",
    lead: "Pas de compte, pas de cookie, pas de publicité, pas de traceur. Le site garde ce qu'il faut pour jouer, puis l'efface.",
    parts: [
      {
        heading: "Sur votre appareil",
        points: [
          "Votre navigateur garde votre nom, votre image, vos réglages, les joueurs que vous ne voulez plus lire, vos decks et vos scores, et une clé secrète pour chacune de vos tables.",
          "Une partie jouée sur cet appareil seul, contre des robots ou en se le passant, y reste. Le serveur n'en sait rien.",
          "Effacer les données de ce site dans votre navigateur supprime tout cela, et vous perdez vos places.",
        ],
      },
      {
        heading: "À une table en ligne",
        points: [
          "Le serveur garde le nom donné en vous asseyant, votre image, vos coups, les messages, les cartes ou le Boss que vous apportez, et une empreinte de votre clé. Dans Le Maître des sorts, les coups comprennent les tracés de baguette et les formules tapées.",
          "Quiconque a le lien de la table peut la regarder, lire ses messages et la revoir, sauf si son hôte la ferme à clé.",
          "À une table publique, les autres ne voient qu'un nom d'animal tiré pour vous. Ce que vous avez tapé n'est montré à personne d'autre.",
          "Tant qu'une table publique attend des joueurs, le salon montre ces noms tirés au sort, et si quelqu'un est là.",
        ],
      },
      {
        heading: "Votre adresse internet",
        points: [
          "Elle sert à freiner ceux qui envoient trop de demandes. Le site ne l'enregistre pas.",
          "Une empreinte de cette adresse accompagne votre connexion tant qu'une table est ouverte. Une table publique en garde une bien plus courte, celle de son créateur, commune à des milliers d'adresses, pour que personne ne puisse remplir le salon.",
          "L'hébergeur du site voit votre adresse, comme pour tout site. TCGdex aussi, quand l'image d'une vraie carte Pokémon s'affiche.",
        ],
      },
      {
        heading: "Ce que voit la personne qui gère le site",
        points: [
          "Le nombre de tables créées et finies chaque jour, et les erreurs. Ces chiffres ne disent rien d'aucun joueur.",
          "Les signalements : la table, le motif et l'heure, mais pas leur auteur.",
          "Avec le lien d'une table ou un signalement, elle peut revoir la partie, avec toutes les mains et les noms affichés à la table, et l'effacer. Elle gère aussi le serveur où les tables sont gardées.",
        ],
      },
    ],
    howLong: "Pendant combien de temps",
    kept: (unstarted, idle) =>
      fr`Une table est effacée ${idle} après la dernière chose qui s'y est passée, ou ${unstarted} après si elle n'a jamais commencé.`,
    keptUnknown: "Une table est effacée quelques jours après la dernière chose qui s'y est passée.",
    erased:
      "Une fois la partie finie, l'hôte de la table peut l'effacer aussitôt, depuis son menu.",
    desk: (days) => fr`Les chiffres et les signalements sont supprimés au bout de ${days}.`,
  },
);

export function PrivacyPage(): JSX.Element {
  const days = useKeptDays();
  const text = words.value;
  const points = [
    days ? text.kept(daysInWords(days.unstarted), daysInWords(days.idle)) : text.keptUnknown,
    text.erased,
    text.desk(daysInWords(DESK_DAYS)),
  ];
  return <Article {...text} parts={[...text.parts, { heading: text.howLong, points }]} />;
}
