import type { Baseline } from '../model/baseline.js';
import type { Subject } from '../model/finding.js';
import type { Edit } from '../model/fix.js';

/** The entries about a tool, or about a parameter and its fields, go by its new name. Their evidence must still match. */
export function renameEntries({ entries, locate }: Baseline, { server, tool, param }: Subject, name: string): Edit[] {
  return entries.flatMap((entry, index): Edit[] => {
    if (entry.server !== server || entry.tool !== tool) return [];
    if (param === undefined) return [{ at: locate(['findings', index, 'tool']), text: JSON.stringify(name) }];
    if (entry.param === undefined || !`${entry.param}.`.startsWith(`${param}.`)) return [];
    return [{ at: locate(['findings', index, 'param']), text: JSON.stringify(name + entry.param.slice(param.length)) }];
  });
}
