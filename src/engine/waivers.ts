import type { Waiver } from '../model/config.js';
import type { Finding } from '../model/finding.js';
import { waiverRules } from '../rules/waiver/index.js';
import type { WaiverState } from '../rules/waiver/waivers.js';
import { runRule } from './judge.js';
import type { Gate } from './severities.js';

const DAY_MS = 86_400_000;

/** The UTC day, as `YYYY-MM-DD`. */
export function todayInUtc(): string {
  return new Date().toISOString().slice(0, 10);
}

/** Findings about the waivers themselves. With the base's waivers, each is marked new or existing. */
export function judgeWaivers(
  gate: Gate,
  isUsed: (waiver: Waiver) => boolean | undefined,
  today: string,
  atBase?: readonly Waiver[],
): Finding[] {
  const { waivers, locate } = gate.config;
  const states = waivers.map((waiver, index): WaiverState => ({
    waiver,
    daysLeft: (Date.parse(waiver.expires) - Date.parse(today)) / DAY_MS,
    isUsed: isUsed(waiver),
    locate: (key) => locate(['waivers', index, key]),
  }));
  const findings = waiverRules.flatMap((rule) => runRule(rule, states, gate));
  if (!atBase) return findings;
  return findings.map((finding) => {
    const { tool, param, file } = finding.subject;
    const isOld = atBase.some(
      (old) => old.rule === finding.key && old.tool === tool && old.param === param && old.file === file,
    );
    return { ...finding, status: isOld ? 'existing' : 'new' };
  });
}
