// Writes the published schema of Harmone's card sets.
// Usage: npx tsx scripts/harmone-assets.ts
import { writeFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { cardSet } from "#shared/games/harmone/card-set.ts";

const schema = toJsonSchema(cardSet, { errorMode: "ignore", target: "draft-2020-12" });
writeFileSync("docs/games/harmone-card-set.schema.json", `${JSON.stringify(schema, null, 2)}\n`);
