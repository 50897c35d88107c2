// How a handler computes a value from its arguments, as far as that is known. The same in every language.
import type { Scalar } from './json.js';

export type Term =
  | { readonly kind: 'constant'; readonly value: Scalar }
  /** Dotted for a nested field. An element of a list has its list's name. */
  | { readonly kind: 'argument'; readonly param: string }
  /** Something that no argument decides: a setting, the clock. Equal numbers mean one value. */
  | { readonly kind: 'setting'; readonly id: number }
  | {
      readonly kind: 'apply';
      readonly operator: string;
      readonly operands: readonly Term[];
      /** Worked out once by `applied`, since trials ask for these at every step. */
      readonly params: ReadonlySet<string>;
      readonly paramsBehind: ReadonlySet<string>;
      readonly hasChoice: boolean;
      /** The text of which it takes one character, unless it goes through them all itself. */
      readonly spelt: Term | undefined;
    };
