/** A build puts the host's own name here, which may hold any character: write it as text. */
export const SITE_NAME = "Tablée";
