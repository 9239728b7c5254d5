// All that leaves the browser is sealed here. It needs no `crypto.subtle`, which plain HTTP lacks.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { readJson } from "#shared/protocol/read.ts";

function derived(secret: string, use: "access" | "cipher"): Uint8Array {
  return hkdf(sha256, utf8ToBytes(secret), undefined, utf8ToBytes(`tablee player ${use}`), 32);
}

/** What the server is shown. Neither the secret nor the cipher's key follows from it. */
export function accessKey(secret: string): string {
  return bytesToHex(derived(secret, "access"));
}

function cipherOf(
  secret: string,
): Record<"encrypt" | "decrypt", (bytes: Uint8Array) => Uint8Array> {
  return managedNonce(xchacha20poly1305)(derived(secret, "cipher"));
}

function through(bytes: Uint8Array, stream: GenericTransformStream): Response {
  return new Response(new Blob([bytes.slice()]).stream().pipeThrough(stream));
}

export async function seal(secret: string, value: object): Promise<string> {
  const packed = through(utf8ToBytes(JSON.stringify(value)), new CompressionStream("gzip"));
  const sealed = cipherOf(secret).encrypt(new Uint8Array(await packed.arrayBuffer()));
  return btoa(Array.from(sealed, (byte) => String.fromCharCode(byte)).join(""));
}

/** Null if the blob was altered, or sealed with another secret. */
export async function unseal(secret: string, blob: string): Promise<unknown> {
  try {
    const packed = cipherOf(secret).decrypt(
      Uint8Array.from(atob(blob), (char) => char.charCodeAt(0)),
    );
    const read = readJson(await through(packed, new DecompressionStream("gzip")).text());
    return "error" in read ? null : read.value;
  } catch {
    return null;
  }
}

/** The secret of a player's link, less whatever a message has put around it. */
export function secretIn(text: string): string | null {
  return /#link=([0-9a-f]{0,32})/.exec(text.toLowerCase())?.[1] ?? null;
}
