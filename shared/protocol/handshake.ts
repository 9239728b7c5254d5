// A socket may bring its `hello` in its handshake, and be answered a round trip sooner. It travels
// as a subprotocol, the one header that a browser lets a page write there, and never in the URL.

/** The subprotocol that the server accepts. */
export const GREETED = "tablee";
/** Begins the other one, which goes on with the message's JSON, percent-encoded. */
export const HELLO_PREFIX = "hello.";
/** How many updates' events a page asks for when it opens, to fill its log. */
export const HISTORY = 150;
