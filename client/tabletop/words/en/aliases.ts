import { aliasWording } from "#shared/protocol/aliases.ts";

/** What people are called among strangers: an animal, and a trait that agrees with it. */
export default aliasWording("en");
