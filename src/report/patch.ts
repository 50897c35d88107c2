import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { FileChange } from '../model/fix.js';

/** A unified diff that `git apply` takes. */
export function renderPatch(changes: readonly FileChange[], context = 3): string {
  return changes
    .map(({ path, before, after }) =>
      createTwoFilesPatch(
        before === undefined ? '/dev/null' : `a/${path}`,
        after === undefined ? '/dev/null' : `b/${path}`,
        before ?? '',
        after ?? '',
        undefined,
        undefined,
        { context, headerOptions: FILE_HEADERS_ONLY },
      ),
    )
    .join('');
}
