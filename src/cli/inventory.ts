import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { type Inventory, merge, unchecked } from '../inventory/inventory.js';
import { CannotCheck } from '../model/cannot-check.js';
import { todayInUtc } from '../model/config.js';
import { code, plural } from '../model/wording.js';
import { readNamedFile } from './named-file.js';
import { policyOption } from './options.js';
import { printJson, printNote, printReport } from './output.js';
import { startPart } from './progress.js';

const FORMATS = {
  text: async () => (await import('../inventory/tables.js')).renderText,
  csv: async () => (await import('../inventory/csv.js')).renderCsv,
  markdown: async () => (await import('../inventory/tables.js')).renderMarkdown,
  html: async () => (await import('../inventory/html.js')).renderHtml,
} satisfies Record<string, () => Promise<(inventory: Inventory, today: string) => string>>;

interface Flags {
  readonly policy?: readonly string[];
  readonly format: keyof typeof FORMATS | 'json';
}

export function define(command: Command): void {
  command
    .argument('[inputs...]', 'checkouts, and .json files that this command wrote', ['.'])
    .addOption(policyOption())
    .addOption(
      new Option('--format <format>', 'how to print it').choices([...Object.keys(FORMATS), 'json']).default('text'),
    )
    .action(run);
}

async function run(inputs: readonly string[], { policy, format }: Flags): Promise<void> {
  if (!inputs.some((input) => existsSync(input)))
    throw new CannotCheck(`${code(inputs[0]!)} does not exist`, 'name a checkout, or a file that this command wrote');
  // A policy that cannot be had is no repository's fault.
  for (const name of policy ?? []) await (await import('../workspace/policy-source.js')).givenPolicySource(name, {});

  const parts = new Map<string, Inventory>();
  for (const [index, input] of inputs.entries()) {
    startPart(`${index + 1}/${inputs.length} ${input}`);
    parts.set(input, await inventoryOf(input, policy));
  }
  requireDistinct(parts);
  const inventory = merge([...parts.values()]);
  if (format === 'json') printJson(inventory);
  else printReport((await FORMATS[format]())(inventory, todayInUtc()));
  const incomplete = inventory.repositories.filter(({ gaps }) => gaps.length > 0).length;
  if (incomplete > 0)
    printNote(`${plural(incomplete, 'repository', 'repositories')} could not be fully checked; the inventory says why`);
}

async function inventoryOf(input: string, policies: Flags['policy']): Promise<Inventory> {
  const stats = statSync(input, { throwIfNoEntry: false });
  if (stats ? stats.isDirectory() : !input.endsWith('.json'))
    return (await import('../inventory/collect.js')).collect(input, policies);
  const text = stats ? readNamedFile(input) : '';
  // What a job that died leaves behind.
  if (text === '') return unchecked(basename(input, '.json'), null, `${code(input)} is ${stats ? 'empty' : 'missing'}`);
  return (await import('../inventory/parse.js')).parseInventory(input, text);
}

function requireDistinct(parts: ReadonlyMap<string, Inventory>): void {
  const inputs = new Map<string, string>();
  for (const [input, { repositories }] of parts) {
    for (const { repository } of repositories) {
      const other = inputs.get(repository);
      if (other !== undefined)
        throw new CannotCheck(
          `${code(other)} and ${code(input)} both hold ${code(repository)}`,
          'leave one out, or its tools count twice',
        );
      inputs.set(repository, input);
    }
  }
}
