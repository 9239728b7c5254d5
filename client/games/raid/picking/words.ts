import { formsWords } from "../words/forms.ts";

export const words = formsWords.of("picking");
