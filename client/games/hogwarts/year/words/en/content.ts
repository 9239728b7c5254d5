import { textsOf } from "#client/ui/glossary.ts";
import { BOOKS } from "#shared/games/hogwarts/year/content/books.ts";
import { COMBATS, DUELS } from "#shared/games/hogwarts/year/content/foes.ts";
import { ACTIONS, EVENTS } from "#shared/games/hogwarts/year/content/fortunes.ts";
import { MISSIONS } from "#shared/games/hogwarts/year/content/missions.ts";
import core from "../../../core/words/en/content.ts";

export default textsOf([BOOKS, COMBATS, DUELS, ACTIONS, EVENTS, MISSIONS], core);
