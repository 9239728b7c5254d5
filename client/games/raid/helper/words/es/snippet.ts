import type english from "../en/snippet.ts";

export default {
  snippetPage: {
    title: "Pon el asistente de incursiones en tu sitio",
    intro:
      "Pega estas dos líneas en cualquier página. El asistente no necesita cuenta ni cookies, y se adapta al ancho que le des.",
    snippet: "Código para pegar",
    address:
      "Si tu sitio no admite scripts, usa esta dirección en un iframe, o pégala en un editor compatible con oEmbed.",
    addressLabel: "Dirección para insertar",
    preview: "Vista previa",
    open: "Eligen los jugadores",
    names: { lang: "Idioma", mode: "Modo", boss: "Jefe", level: "Nivel", theme: "Tema" },
    name: "Nombre (opcional)",
    nameHint:
      "Da título a la incursión. Las páginas de tu sitio con el mismo nombre continúan el mismo combate.",
    ownColour: "Usar el color de mi sitio",
    accent: "Color de realce",
    auto: "El del visitante",
    modes: { light: "Ligero", full: "Completo" },
    themes: { light: "Claro", dark: "Oscuro" },
  },
} satisfies typeof english;
