import type english from "../en/revision.ts";

export default {
  exercise: {
    known: "Me lo sé",
    right: "¡Perfecto!",
    missed: "Aún no: este volverá pronto.",
    next: "Siguiente hechizo",
  },
  revision: {
    title: "Repasar los hechizos",
    tracing: "Solo gestos, sin nada que leer",
    progress: (known, missed) => `Aprendidos: ${known} de 20. Por repasar: ${missed}.`,
  },
} satisfies typeof english;
