import { encodeBase64Url } from "hono/utils/encode";
import { deskOf, type Env } from "../env.ts";

/** What the site signs its pushes with (RFC 8292). */
export interface PushKeys {
  /** An uncompressed P-256 point, in base64url. */
  publicKey: string;
  privateKey: JsonWebKey;
  /** The site's own name, by which a push service may reach its host. */
  hostname: string;
}

export async function makePushKeys(): Promise<PushKeys> {
  const curve = { name: "ECDSA", namedCurve: "P-256" };
  const pair = (await crypto.subtle.generateKey(curve, true, ["sign"])) as CryptoKeyPair;
  const point = (await crypto.subtle.exportKey("raw", pair.publicKey)) as ArrayBuffer;
  return {
    publicKey: encodeBase64Url(point).replaceAll("=", ""),
    privateKey: (await crypto.subtle.exportKey("jwk", pair.privateKey)) as JsonWebKey,
    hostname: "localhost",
  };
}

let known: PushKeys | undefined;

/** The keys never change, so an isolate asks the desk once. */
export async function pushKeys(env: Env, hostname?: string): Promise<PushKeys> {
  known ??= await deskOf(env).pushKeys(hostname);
  return known;
}
