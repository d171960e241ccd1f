import type { ICUArgs, NestedValueOf } from "use-intl/core";
import type catalog from "./en.json";

export type Catalog = typeof catalog;

type Leaves<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? Name : `${Name}.${Leaves<Tree[Name]>}`;
}[keyof Tree & string];

export type MessageKey = Leaves<Catalog>;

/** Something to say to a player, in no language yet: a message's key and its values. It is plain JSON. */
export type Phrase = { key: MessageKey; params?: { [name: string]: Param } };

/**
 * A string is never translated. It holds a name, a piece of a user's text, a case for `select`, or text that is in the
 * page's language already. `duration` is in milliseconds.
 */
export type Param =
  | string
  | number
  | Phrase
  | { and: Param[] }
  | { or: Param[] }
  | { commas: Param[] }
  | { signed: number }
  | { duration: number };

type ParamsOf<Message> = Message extends string
  ? string extends Message
    ? Record<string, Param>
    : ICUArgs<Message, { ICUArgument: Param; ICUNumberArgument: number; ICUDateArgument: never }>
  : never;

/** Where the key may be one of several, the values must serve them all. */
type ParamsOfAll<Key extends MessageKey> = (
  Key extends unknown ? (params: ParamsOf<NestedValueOf<Catalog, Key>>) => void : never
) extends (params: infer Params) => void
  ? Params
  : never;

export function phrase<Key extends MessageKey>(
  key: Key,
  ...[params]: object extends ParamsOfAll<Key> ? [params?: Phrase["params"]] : [params: ParamsOfAll<Key>]
): Phrase {
  return params ? { key, params } : { key };
}
