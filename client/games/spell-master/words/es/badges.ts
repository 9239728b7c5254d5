import type english from "../en/badges.ts";

export default {
  revision: { name: "Dedos de tinta", how: "Responde a diez preguntas en el repaso de hechizos." },
} satisfies typeof english;
