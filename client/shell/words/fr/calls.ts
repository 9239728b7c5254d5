import type english from "../en/calls.ts";

export default {
  title: "Notifications",
  notify: "Me prévenir quand c'est mon tour",
  notifyRoom: "Me prévenir des parties et de mes tours",
  decline: "Non merci",
  busy: "Les notifications sont en cours d'activation.",
  on: "Cet appareil sera prévenu pour toutes vos tables, même page fermée.",
  stop: "Ne plus prévenir cet appareil",
  troubles: {
    insecure:
      "Les notifications exigent une adresse en https, et ce site est en simple http. Demandez-en une à qui le gère. D'ici là, gardez cet onglet ouvert : son titre dit quand c'est à vous.",
    framed:
      "Les notifications ne peuvent pas venir de l'intérieur d'un autre site. Ouvrez cette table dans son propre onglet.",
    install:
      "Sur iPhone ou iPad, les notifications exigent l'application : touchez Partager, puis « Sur l'écran d'accueil ». Elle démarre vide : dans « Ma page », copiez ici votre lien (« Lier un autre appareil »), collez-le là-bas (« J'ai déjà un lien »), puis activez les notifications.",
    unsupported:
      "Ce navigateur n'a pas de notifications, ou pas en navigation privée. Prenez une fenêtre ordinaire d'un Chrome, Edge, Firefox ou Safari récent.",
    denied:
      "Les notifications sont bloquées pour ce site. Autorisez-les dans les réglages du site, à côté de son adresse, puis rechargez la page.",
    failed:
      "Les notifications n'ont pas pu être activées. Vérifiez la connexion et réessayez. Certains navigateurs les coupent dans leurs réglages de confidentialité, ou en navigation privée.",
    refused:
      "Ce site n'utilise pas le service de notification de ce navigateur. Essayez-en un autre.",
  },
} satisfies typeof english;
