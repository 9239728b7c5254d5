import { textsOf } from "#client/ui/glossary.ts";
import { SPELLS } from "#shared/games/spell-master/content/spells.ts";

export default textsOf([SPELLS]);
