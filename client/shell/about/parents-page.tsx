import type { JSX } from "preact";
import { aboutWords } from "../words/about.ts";
import { Article } from "./article.tsx";

const words = aboutWords.of("parentsPage");

export function ParentsPage(): JSX.Element {
  return <Article {...words.value} />;
}
