import type english from "../en/snippet.ts";

export default {
  snippetPage: {
    title: "Mettez l'assistant de raid sur votre site",
    intro:
      "Collez ces deux lignes dans n'importe quelle page. L'assistant se passe de compte et de cookie, et prend la largeur qu'on lui donne.",
    snippet: "Code à coller",
    address:
      "Si votre site refuse les scripts, mettez cette adresse dans une iframe, ou collez-la dans un éditeur qui connaît oEmbed.",
    addressLabel: "Adresse à intégrer",
    preview: "Aperçu",
    open: "Au choix des joueurs",
    names: { lang: "Langue", mode: "Mode", boss: "Boss", level: "Niveau", theme: "Thème" },
    name: "Nom (facultatif)",
    nameHint:
      "Il sert de titre au raid. Les pages de votre site qui ont le même nom poursuivent le même combat.",
    ownColour: "Prendre la couleur de mon site",
    accent: "Couleur d'accent",
    auto: "Selon le visiteur",
    modes: { light: "Léger", full: "Complet" },
    themes: { light: "Clair", dark: "Sombre" },
  },
} satisfies typeof english;
