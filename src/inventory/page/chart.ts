import { groupBy } from '../../model/collections.js';
import { withCommas } from '../../model/wording.js';
import type { ToolRow } from '../inventory.js';
import { type Enforcement, enforcementOf, ENFORCEMENTS, type Reach, REACHES, reachOf } from '../questions.js';
import { element } from './element.js';

/** The colour is the effect, and the fill is the enforcement. */
export function swatch(reach: Reach | 'any', enforcement: Enforcement): HTMLElement {
  return element('span', { className: `swatch ${reach} ${enforcement.replace(' ', '-')}` });
}

/** Each tool counts once, under its worst effect. A bar of `most` tools has the full width. */
export function bar(tools: readonly ToolRow[], most: number): HTMLElement {
  const groups = groupBy(tools, (tool) => `${reachOf(tool)}, ${enforcementOf(tool)}`);
  const parts = REACHES.flatMap((reach) =>
    ENFORCEMENTS.flatMap((enforcement) => {
      const name = `${reach}, ${enforcement}`;
      const count = groups.get(name)?.length;
      if (count === undefined) return [];
      const part = Object.assign(swatch(reach, enforcement), { title: `${name}: ${withCommas(count)}` });
      part.style.width = `${(100 * count) / most}%`;
      return [part];
    }),
  );
  const ariaLabel = parts.map(({ title }) => title).join('; ') || 'no tools';
  return element('div', { className: 'bar', role: 'img', ariaLabel }, ...parts);
}

export function legend(): HTMLElement {
  return element(
    'p',
    { className: 'legend' },
    ...REACHES.map((reach) => element('span', {}, swatch(reach, 'enforced'), reach)),
    ...ENFORCEMENTS.map((enforcement) => element('span', {}, swatch('any', enforcement), enforcement)),
  );
}
