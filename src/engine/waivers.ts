import { daysLeft, type Waiver } from '../model/config.js';
import type { Finding } from '../model/finding.js';
import { waiverRules } from '../rules/waiver/index.js';
import type { WaiverState } from '../rules/waiver/waivers.js';
import { runRule } from './judge.js';
import type { Gate } from './severities.js';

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
    daysLeft: daysLeft(waiver, today),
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
