import { fr } from "#client/ui/typography.ts";
import type english from "../en/about.ts";

export default {
  article: {
    heading: "À qui écrire",
    contact:
      "Pour une question, ou pour faire effacer une table (donnez son lien), écrivez à la personne qui gère ce site :",
    none: "La personne qui gère ce site n'a pas donné de contact. On peut tout de même signaler une table depuis son menu.",
    unknown: "Le contact s'affiche ici quand le site est joignable.",
  },

  parentsPage: {
    title: "Pour les parents",
    lead: "Tablée est gratuit, sans achat, sans publicité et sans compte. Un enfant peut y jouer de quatre façons.",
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
        heading: "Dans un salon, pour une soirée de jeux",
        points: [
          "Un salon est une table privée qui dure : quiconque a son lien peut entrer, choisir un nom et écrire librement.",
          "Qui n'a que son code de six caractères ne voit rien et n'écrit rien tant qu'un membre ne lui a pas ouvert. Dites à votre enfant de n'ouvrir qu'à quelqu'un qui lui a donné le nom d'animal affiché sur son écran.",
          "L'hôte peut retirer un membre, fermer le salon à clé, changer son lien, et épingler le lien d'un appel vidéo, qui se passe sur un autre site.",
        ],
      },
      {
        heading: "À une table publique, depuis le hall",
        points: [
          "Les autres joueurs sont des inconnus, de tout âge. Ni l'âge ni l'identité ne sont vérifiés.",
          "Rien de ce qu'on tape ne passe de l'un à l'autre. Chacun reçoit un nom et une image d'animal, tirés par la table, et ne peut envoyer que quelques phrases toutes faites avec leur image, comme « Bien joué ».",
          "Il n'y a ni messages privés, ni liste d'amis, ni photos, ni voix, et aucun profil pour retrouver quelqu'un.",
          "Le temps de chaque décision est compté, sauf si la table a été créée sans limite de temps. Quand quelqu'un part, un robot continue à sa place.",
        ],
      },
      {
        heading: "Si quelque chose ne va pas",
        points: [
          "On peut toujours partir : il suffit de fermer la page.",
          "Le lien de « Ma page » ouvre toutes les places d'un joueur. Dites à votre enfant de ne jamais le donner, ni d'accepter celui d'un autre. « Tout délier » y met fin.",
          "Dans le menu de la table, un joueur peut ne plus en lire un autre, et signaler la table en choisissant un motif. La personne qui gère le site peut alors revoir la partie et fermer la table. Personne ne surveille les parties en direct.",
          "L'hôte de la table peut retirer un joueur avant le début, fermer la table à clé à tout moment, et l'effacer une fois la partie finie.",
        ],
      },
    ],
  },

  privacyPage: {
    title: "Vie privée",
    lead: "Pas de compte, pas de cookie, pas de publicité, pas de traceur. Le site garde ce qu'il faut pour jouer, puis l'efface.",
    parts: [
      {
        heading: "Sur votre appareil",
        points: [
          "Votre navigateur garde votre nom, votre image, vos réglages, les joueurs que vous ne voulez plus lire, vos decks, listes d'enfants et progrès, vos résultats et badges, le nom de ceux avec qui vous avez joué (jamais celui d'un inconnu), vos dernières réponses en cours, et une clé secrète pour chacune de vos tables.",
          "Une partie jouée sur cet appareil seul, contre des robots ou en se le passant, y reste. Le serveur n'en sait rien. Si vous liez des appareils, son résultat va dans votre copie chiffrée.",
          // Only with raid.
          "La liste des enfants d'une ligue, avec leurs cartes et leurs résultats, reste dans le navigateur de la personne qui l'organise, dans les fichiers qu'elle enregistre et, si elle lie des appareils, dans sa copie chiffrée. Le serveur ne peut lire les prénoms et les cartes que pour un raid partagé sur des téléphones ou joué en salon. Chercher une carte envoie ce qui est écrit de cette carte, et aucun prénom.",
          "« Lire à voix haute » n'utilise que les voix de votre appareil : ce qui est lu n'est envoyé nulle part.",
          "Effacer les données de ce site dans votre navigateur supprime tout cela, comme « Tout effacer » dans « Ma page ». Safari le fait de lui-même après sept jours sans visite. Vous perdez alors vos places, sauf si vous avez gardé un lien ou un fichier de cette page.",
        ],
      },
      {
        heading: "Si vous liez des appareils",
        points: [
          "Rien n'est envoyé avant que vous appuyiez sur « Lier un autre appareil ». Le serveur garde alors une copie de vos clés, nom, image, réglages, decks, listes d'enfants, progrès, badges et résultats, avec les noms qui s'y trouvent.",
          "Votre navigateur la chiffre d'abord, avec un secret qui est dans votre lien et n'arrive jamais au serveur. La personne qui gère le site n'en voit que la taille, et quand elle sert.",
          "Quiconque a votre lien, ou un fichier que vous avez enregistré, peut lire tout cela et jouer à vos places.",
        ],
      },
      {
        heading: "À une table en ligne",
        points: [
          "Le serveur garde le nom donné en vous asseyant, votre image, vos coups, les messages, les cartes ou le Boss que vous apportez, et une empreinte de votre clé. Dans Le Maître des sorts, les coups comprennent les tracés de baguette et les formules tapées.",
          "Quiconque a le lien de la table peut la regarder, lire ses messages et la revoir, sauf si son hôte la ferme à clé.",
          "À une table publique, les autres ne voient qu'un nom d'animal tiré pour vous. Ce que vous avez tapé n'est montré à personne d'autre.",
          "Tant qu'une table publique attend des joueurs, le hall montre ces noms tirés au sort, et si quelqu'un est là.",
        ],
      },
      {
        heading: "Dans un salon",
        points: [
          "Le serveur garde le nom et l'image de chaque membre, une empreinte de sa clé, les cent derniers messages, et qui a gagné chaque partie, avec de quoi la revoir.",
          // Only with raid.
          "Pour une soirée de ligue en salon, il garde le nom de chaque enfant qui joue, tel qu'il a été inscrit, avec ou sans téléphone. Quiconque a le lien du salon peut lire ces noms.",
          "Le nom que vous tapez en frappant à la porte est gardé jusqu'à ce qu'on vous réponde, et n'est montré que si l'on vous ouvre.",
        ],
      },
      {
        heading: "Si vous activez les notifications",
        points: [
          "Chacune de vos tables et chacun de vos salons garde l'adresse où votre navigateur reçoit ses notifications, et votre langue. Aucun autre joueur ne la voit. Elle disparaît avec la table ou le salon, ou à la première notification après leur arrêt.",
          "Une notification passe, chiffrée, par l'éditeur de votre navigateur, qui voit quand elle est envoyée. Elle désigne le jeu et la table, et ne contient ni nom ni message.",
        ],
      },
      {
        heading: "Votre adresse internet",
        points: [
          "Elle sert à freiner ceux qui envoient trop de demandes. Le site ne l'enregistre pas.",
          "Une empreinte de cette adresse accompagne votre connexion tant qu'une table est ouverte. Une table publique en garde une bien plus courte, celle de son créateur, commune à des milliers d'adresses, pour que personne ne puisse remplir le hall.",
          "L'hébergeur du site voit votre adresse, comme pour tout site.",
          // Only with raid.
          "TCGdex la voit aussi, quand l'image d'une vraie carte Pokémon s'affiche.",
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
    room: (time) =>
      fr`Un salon est supprimé, avec ses parties, ${time} après sa dernière utilisation. Son premier membre peut l'effacer à tout moment.`,
    link: (time) =>
      fr`La copie des appareils liés est supprimée ${time} après le jour de sa dernière utilisation. Vous pouvez l'effacer à tout moment depuis « Ma page ».`,
    erased:
      "Une fois la partie finie, l'hôte de la table peut l'effacer aussitôt, depuis son menu.",
    desk: (days) => fr`Les chiffres et les signalements sont supprimés au bout de ${days}.`,
  },
} satisfies typeof english;
