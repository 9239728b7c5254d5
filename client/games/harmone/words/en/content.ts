import { textsOf } from "#client/ui/glossary.ts";
import { HOUSE_SET } from "#shared/games/harmone/content/house-set.ts";

export default textsOf([HOUSE_SET]);
