import { addTo, groupBy } from '../model/collections.js';
import type { Edit, Fix } from '../model/fix.js';

/** Two findings with one cause carry the same edits, which are made once. */
export function keyOfEdit({ at, text }: Edit): string {
  return `${at.file.path}\0${at.start}\0${at.end}\0${text}`;
}

export function onlyAdds({ edits }: Fix): boolean {
  return edits.every(({ at }) => at.start === at.end);
}

/**
 * The fixes that can be made together. Those that only add come first, so that an object whose fields are all replaced
 * is never `{}`, which admits any.
 */
export function compatibleFixes(fixes: readonly Fix[]): Fix[] {
  const known = new Set<string>();
  const taken = new Map<string, Edit[]>();
  const overlaps = ({ at }: Edit): boolean =>
    taken.get(at.file.path)?.some((other) => at.start < other.at.end && other.at.start < at.end) ?? false;
  return fixes
    .toSorted((a, b) => Number(onlyAdds(b)) - Number(onlyAdds(a)))
    .filter((fix) => {
      const fresh = fix.edits.filter((edit) => !known.has(keyOfEdit(edit)));
      if (fresh.length === 0 || (!onlyAdds(fix) && fresh.some(overlaps))) return false;
      for (const edit of fresh) {
        known.add(keyOfEdit(edit));
        addTo(taken, edit.at.file.path, edit);
      }
      return true;
    });
}

/** Each edit of compatible fixes once. Insertions at one place keep their order, but new entries come last. */
export function editsOf(fixes: readonly Fix[]): Edit[] {
  const edits = new Map(fixes.flatMap((fix) => fix.edits.map((edit) => [keyOfEdit(edit), edit])));
  return [...edits.values()].toSorted(
    (a, b) =>
      a.at.start - b.at.start || a.at.end - b.at.end || Number(a.startsEntry ?? false) - Number(b.startsEntry ?? false),
  );
}

/** The new text of each file that compatible fixes change, by its path. */
export function applyFixes(fixes: readonly Fix[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const [path, edits] of groupBy(editsOf(fixes), ({ at }) => at.file.path)) {
    const old = edits[0]!.at.file.text;
    const parts = edits.map(({ at, text }, index) => old.slice(edits[index - 1]?.at.end ?? 0, at.start) + text);
    texts.set(path, parts.join('') + old.slice(edits.at(-1)!.at.end));
  }
  return texts;
}
