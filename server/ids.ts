import { customAlphabet } from "nanoid";

/** About 70 bits: knowing its id is all that it takes to join a lobby by link. */
export const newId: () => string = customAlphabet("23456789abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ", 12);
