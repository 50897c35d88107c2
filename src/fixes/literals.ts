import type { Fix } from '../model/fix.js';
import { printType } from '../model/print.js';
import { isGuarded, type Project, type Tool } from '../model/project.js';
import { isWithin } from '../model/source.js';
import { type Field, layersOf, membersOf, type Type, unionOf } from '../model/type.js';
import { code } from '../model/wording.js';
import { retype } from './types.js';

/**
 * For literals whose values the source no longer shows: their type, as a draft would give it. Where a guard holds
 * callers to them, or other tools share them, that is for a person.
 */
export function openLiterals({ contractFiles }: Project, tool: Tool, name: string, field: Field): Fix[] {
  const part = layersOf(field.type).find((layer) => membersOf(layer).some(({ kind }) => kind === 'literal'))!;
  const lost = membersOf(part).filter((member) => member.kind === 'literal');
  const gained = [...new Set(lost.map(({ value }) => typeof value))].map((kind) => ({ kind }) as Type);
  const edits = retype(contractFiles, field, part, { lost, gained });
  if (!edits?.length) return [];
  const title = `retype the values of ${code(name)} of ${code(tool.name)} as ${code(printType(unionOf(gained)))}`;
  const isOwn = edits.every(({ at }) => isWithin(at, tool.contract!.extent));
  return [{ title, edits, isAutomatic: isOwn && !isGuarded(tool) }];
}
