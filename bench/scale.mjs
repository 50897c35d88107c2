// 10,000 tools against 1,000.
import { compare } from './measure.mjs';
import { toolcharter, workload } from './workload.mjs';

for (const [what, options] of Object.entries({
  'with contracts': { contracts: true },
  'with contracts, in one file': { contracts: true, toolsAServer: 10_000 },
  'from TypeScript': { from: 'TypeScript' },
  'from Python': { from: 'Python' },
  'from Go': { from: 'Go' },
})) {
  const [large, medium] = [10_000, 1000].map((tools) => toolcharter(workload(tools, options)));
  compare(`Ten times the tools, ${what}`, large, medium, '1,000 tools', 11, 500);
}
