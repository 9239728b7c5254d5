import type english from "../en/daily.ts";

export default {
  name: "Sauvez la tour",
  brief:
    "Vous arrivez en plein siège, et menez les six héros. Deux piliers noirs sont scellés, mais deux blancs sont tombés. Scellez les deux derniers avant que la tour ne cède.",
  goal: "Scellez les deux derniers piliers noirs.",
} satisfies typeof english;
