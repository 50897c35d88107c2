import type { SourceFile } from '../../model/source.js';

const trees = new Map<string, { readonly text: string; readonly tree: WeakRef<object> }>();

/** Parses a file that base and head share once. A tree is kept only while a reading still uses it, and none may edit it. */
export function sharedTree<T extends object | null>({ path, text }: SourceFile, parse: () => T): T {
  const known = trees.get(path);
  const shared = known?.text === text ? known.tree.deref() : undefined;
  if (shared) return shared as T;
  const tree = parse();
  if (tree) trees.set(path, { text, tree: new WeakRef(tree) });
  return tree;
}
