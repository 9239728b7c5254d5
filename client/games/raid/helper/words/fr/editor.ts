import { fr } from "#client/ui/typography.ts";
import { RAIDS } from "../../editor/win-rates.tsx";
import type english from "../en/editor.ts";

export default {
  editor: {
    title: "Éditeur de Boss",
    name: "Nom",
    unnamed: "Mon Boss",
    type: "Type",
    attackName: (number) => fr`Nom de l'attaque ${number}`,
    cards: "Cartes par tour, au plus",
    share: "L'affronter, le partager",
    shareHint: "Le lien contient tout le Boss, sauf son image. Aucun serveur ne les stocke.",
    mendFirst: (fields) => fr`Pour obtenir le lien, corrigez d'abord ${fields}.`,
    link: "Lien vers ce Boss",
    fight: "Affronter ce Boss",
    print: "Imprimer son kit",
  },

  picture: {
    choose: "Choisir une image",
    change: "Changer l'image",
    remove: "Retirer l'image",
    hint: "L'image reste sur cet appareil et dans le kit à imprimer. Les autres appareils montrent notre dessin.",
    unreadable: (file) =>
      fr`« ${file} » n'est pas une image que ce navigateur sait lire. Choisissez un JPEG, PNG, WebP ou GIF.`,
    notStored:
      "L'image n'a pas pu être gardée : le stockage de ce navigateur est plein ou bloqué. Retirer l'image d'un autre Boss libère de la place.",
  },

  winRates: {
    title: "Taux de victoire",
    team: "Équipe toute prête",
    itsLevel: "le niveau de cette équipe",
    counting: "en cours…",
    method: fr`Part des victoires de robots raisonnables avec cette équipe, sur ${RAIDS} raids par niveau : précis à 5 points près.`,
  },
} satisfies typeof english;
