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
    shareHint: "Le lien contient tout le Boss : rien n'est stocké nulle part.",
    link: "Lien vers ce Boss",
    fight: "Affronter ce Boss",
    print: "Imprimer son kit",
  },

  winRates: {
    title: "Taux de victoire",
    team: "Équipe toute prête",
    itsLevel: "le niveau de cette équipe",
    counting: "en cours…",
    method: fr`Part des victoires de robots raisonnables avec cette équipe, sur ${RAIDS} raids par niveau : précis à 5 points près.`,
  },
} satisfies typeof english;
