import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/player.ts";

export default {
  page: {
    title: "Ma page",
    games: (games) => count(games, "partie"),
    wins: (wins) => count(wins, "victoire"),
    badgeCount: (badges) => count(badges, "badge"),
    edit: "Changer de nom ou d'image",
    results: "Mes jeux",
    never: "Pas encore essayé",
    last: (day) => fr`Dernière partie le ${day}`,
    people: "Avec qui j'ai joué",
    nobody:
      "Ceux avec qui vous jouez à une table privée, dans un salon ou sur cet appareil seront ici. Jamais les inconnus.",
    badges: "Badges",
    toTry: (badges) => fr`À essayer (${badges})`,
    noBadge: "Finissez une partie pour gagner le premier.",
  },

  devices: {
    title: "Mes appareils",
    pitch:
      "Un lien emporte vos places, salons, decks, listes d'enfants, progrès et réglages sur un autre appareil, et les tient à jour. Il les rend aussi à un navigateur qui a tout effacé.",
    consent: (days) =>
      fr`Rien n'est envoyé sans votre accord. Le serveur en garde alors une copie qu'il ne peut pas lire, ${days} après sa dernière utilisation.`,
    link: "Lier un autre appareil",
    busy: "Un instant…",
    inStep: "Lié, et à jour.",
    scan: "Scannez ce code avec votre autre appareil, ou ouvrez-y le lien.",
    address: "Mon lien",
    save: "Gardez ce lien en lieu sûr, par exemple dans un message à vous-même : il vous rendra tout si ce navigateur s'efface. Ne le donnez à personne, car il ouvre toutes vos places.",
    kept: (days) =>
      fr`La copie est chiffrée, et effacée ${days} après sa dernière utilisation. Les parties en cours sur un seul appareil y restent.`,
    retry: "Réessayer",
    unlink: "Délier cet appareil",
    eraseCopy: "Tout délier",
    sureUnlink: "Cet appareil garde tout ce qu'il a, mais ne suit plus les autres.",
    sureEraseCopy:
      "La copie du serveur est effacée et le lien ne fonctionne plus. Chaque appareil garde ce qu'il a.",
    lapsed:
      "Le lien ne fonctionne plus : sa copie a été effacée depuis un autre appareil, ou a expiré. Cet appareil a tout gardé.",
  },

  trouble: {
    offline: "Le serveur est injoignable pour l'instant. Ce que vous avez ici ne risque rien.",
    gone: "Ce lien ne fonctionne plus : il est incomplet, ou sa copie a été effacée ou a expiré.",
    unreadable:
      "La copie du serveur est illisible. Rechargez la page : Tablée a peut-être été mis à jour.",
    tooLarge:
      "Il y a ici plus qu'un lien ne peut emporter. Retirez d'anciens decks ou d'anciennes soirées de ligue, ou enregistrez un fichier.",
    noRoom: "Ce navigateur ne peut pas tout garder : il est plein, ou son stockage est bloqué.",
  },

  paste: {
    title: "J'ai déjà un lien",
    label: "Collez votre lien",
    where: "Sur un appareil déjà lié, il est dans « Ma page », sous « Lier un autre appareil ».",
    wrong: "Ce n'est pas un lien de « Ma page ».",
    open: "Continuer",
  },

  arrival: {
    title: "Lier cet appareil ?",
    whose: (name) => fr`Ce lien appartient à ${name}.`,
    nameless: "Ce lien n'a pas encore de nom.",
    what: "Ce qu'il contient s'ajoute à cet appareil, et ce que contient cet appareil s'y ajoute. Rien n'est retiré.",
    warning: "Ne continuez que si ce lien est le vôtre : qui le possède pourra jouer à vos places.",
    leaving: "Cet appareil quitte son lien actuel.",
    accept: "Oui, c'est le mien",
    done: "Cet appareil est lié.",
  },

  data: {
    title: "Mes données",
    lasting: "Ce navigateur a accepté de garder vos données tant que vous ne les effacez pas.",
    fragile:
      "Ce navigateur peut effacer vos données sans prévenir. Un lien ou un fichier vous les rend.",
    save: "Enregistrer un fichier",
    open: "Ouvrir un fichier",
    fileHint:
      "Le fichier contient aussi les parties de cet appareil, et les clés de vos places : gardez-le pour vous. En ouvrir un complète ce qui est ici.",
    notOurs: "Ce fichier n'a pas été enregistré depuis « Ma page ».",
    newer: "Ce fichier vient d'une version plus récente de Tablée. Rechargez la page et réessayez.",
    unread: (cause) => fr`Ce fichier ne peut pas être ouvert, et rien n'a changé. ${cause}`,
    opened: "Le fichier a été ajouté à ce qui était ici.",
    erase: "Tout effacer",
    sure: "Votre nom, vos places, salons, parties, decks, résultats et badges sont effacés de ce navigateur. C'est définitif.",
    copyToo: "Effacer aussi la copie du serveur",
    copyTooHint: "Le lien ne fonctionnera plus. Vos autres appareils gardent ce qu'ils ont.",
  },

  cancel: "Annuler",
} satisfies typeof english;
