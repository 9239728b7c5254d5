import type { JSX } from "preact";
import { Notice } from "#client/ui/notices.tsx";
import { tableWords } from "../words/table.ts";

const words = tableWords.of("tablePage");

/** For a table or a save of a game that this site was built without. */
export function NoGame(): JSX.Element {
  return <Notice title={words.value.noGame} text={words.value.noGameText} />;
}
