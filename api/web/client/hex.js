// Random and hashed bytes, as hex digits.

function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function randomSeed() {
  return toHex(crypto.getRandomValues(new Uint8Array(16)));
}

export async function sha256(bytes) {
  return toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)));
}
