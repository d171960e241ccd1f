/** A 256-bit seed from a small number. */
export function seedOf(number) {
  return number.toString(16).padStart(64, "0");
}
