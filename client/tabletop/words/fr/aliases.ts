import { aliasWording } from "#shared/protocol/aliases.ts";

export default aliasWording("fr");
