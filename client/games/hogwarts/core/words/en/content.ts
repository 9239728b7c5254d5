import { textsOf } from "#client/ui/glossary.ts";
import { MAGIC } from "#shared/games/hogwarts/core/content/magic.ts";
import { OBJECTS } from "#shared/games/hogwarts/core/content/objects.ts";
import { PLACES } from "#shared/games/hogwarts/core/content/places.ts";
import { REGIONS } from "#shared/games/hogwarts/core/content/scenery.ts";
import { SHEETS } from "#shared/games/hogwarts/core/sheets.ts";
import { HOUSE_NAMES } from "../../houses.ts";

export default textsOf([HOUSE_NAMES, SHEETS, MAGIC, OBJECTS, PLACES, REGIONS]);
