// What an auditor asks of the rows. Every format answers through these, the page's script included.
import { groupBy, memoised } from '../model/collections.js';
import { daysLeft } from '../model/config.js';
import type { Effect } from '../model/contract.js';
import { inUrl, plural } from '../model/wording.js';
import type { Inventory, Place, ToolRow, WaiverRow } from './inventory.js';

/** The worst first. */
export const REACHES = ['exec', 'destructive', 'send', 'write', 'unknown', 'read'] as const;
export type Reach = (typeof REACHES)[number];

export const ENFORCEMENTS = ['no limits', 'not enforced', 'enforced'] as const;
export type Enforcement = (typeof ENFORCEMENTS)[number];

const SOON_DAYS = 30;

/** By its contract's word, or by its handler's. */
export function has({ effects, evidence }: ToolRow, effect: Reach): boolean {
  if (effect === 'unknown') return effects.length + evidence.length === 0;
  return effects.includes(effect) || evidence.includes(effect);
}

export function reachOf(tool: ToolRow): Reach {
  return REACHES.find((effect) => has(tool, effect)) ?? 'unknown';
}

/** A tool that runs a program can do both. */
export function canDeleteOrSend(tool: ToolRow): boolean {
  return has(tool, 'destructive') || has(tool, 'send') || has(tool, 'exec');
}

/** A contract that claims nothing is enforced, and stops nothing. */
export function enforcementOf({ claims, enforced }: ToolRow): Enforcement {
  if (claims.length === 0) return 'no limits';
  return enforced ? 'enforced' : 'not enforced';
}

export function isExposed(tool: ToolRow): boolean {
  return canDeleteOrSend(tool) && enforcementOf(tool) !== 'enforced';
}

/** What the handler shows and the contract does not own up to. */
export function undeclaredOf({ effects, evidence }: ToolRow): Effect[] {
  const isImplied = (effect: Effect): boolean =>
    effect === 'read' || (effect === 'write' && effects.includes('destructive'));
  return evidence.filter((effect) => !effects.includes(effect) && !isImplied(effect));
}

export function evidenceText({ evidence, handler }: ToolRow): string {
  if (handler === 'not read') return handler;
  return `${evidence.join(', ') || 'nothing certain'}${handler === 'followed' ? '' : ` (${handler})`}`;
}

export function waivedSubject({ server, tool, param, file, prompt, resource }: WaiverRow): string {
  if (tool === null) return prompt ?? resource ?? file ?? server ?? '';
  return param === null ? tool : `${tool}.${param}`;
}

export function timeLeft(waiver: WaiverRow, today: string): string {
  const days = daysLeft(waiver, today);
  if (days < 0) return 'expired';
  return days === 0 ? 'last day' : plural(days, 'day');
}

export function endsSoon(waiver: WaiverRow, today: string): boolean {
  return daysLeft(waiver, today) <= SOON_DAYS;
}

export function totalsOf(
  { repositories, tools, waivers }: Inventory,
  today: string,
): { readonly label: string; readonly count: number; readonly isConcern?: true }[] {
  const incomplete = repositories.filter(({ gaps }) => gaps.length > 0);
  return [
    { label: 'Repositories', count: repositories.length },
    { label: 'Not fully checked', count: incomplete.length, isConcern: true },
    { label: 'Tools', count: tools.length },
    { label: 'Can delete or send', count: tools.filter(canDeleteOrSend).length },
    { label: 'Of those, limits absent or not enforced', count: tools.filter(isExposed).length, isConcern: true },
    {
      label: 'Do more than declared',
      count: tools.filter((tool) => undeclaredOf(tool).length > 0).length,
      isConcern: true,
    },
    { label: 'Handler not followed', count: tools.filter(({ handler }) => handler !== 'followed').length },
    { label: 'Effect unknown', count: tools.filter((tool) => reachOf(tool) === 'unknown').length, isConcern: true },
    { label: 'Findings in baselines', count: repositories.reduce((sum, { baselined }) => sum + baselined, 0) },
    { label: 'Waivers', count: waivers.length },
    {
      label: `Expired, or end within ${SOON_DAYS} days`,
      count: waivers.filter((waiver) => endsSoon(waiver, today)).length,
      isConcern: true,
    },
  ];
}

export const toolsByRepository = memoised(({ tools }: Inventory) => groupBy(tools, ({ repository }) => repository));

const urls = memoised(({ repositories }: Inventory) => new Map(repositories.map((row) => [row.repository, row.url])));

export function linkTo(inventory: Inventory, repository: string, place: Place | null): string | undefined {
  const url = urls(inventory).get(repository);
  return url && place ? `${url}${inUrl(place.file)}#L${place.line}` : undefined;
}
