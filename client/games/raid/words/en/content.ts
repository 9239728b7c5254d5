import { textsOf } from "#client/ui/glossary.ts";
import { STAGES } from "#shared/games/raid/campaign/stages.ts";
import { BOSSES } from "#shared/games/raid/content/bosses.ts";
import { CARDS } from "#shared/games/raid/content/cards.ts";

export default textsOf([BOSSES, CARDS, STAGES]);
