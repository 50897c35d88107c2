import type { Command } from 'commander';

export function addExplain(program: Command): void {
  program
    .command('explain')
    .description("print a rule's page, or list the rules")
    .argument('[rule]', 'a rule id, such as drift/optional or policy/recommended/approval')
    .action(async (id: string | undefined) => (await import('../explain.js')).explain(id));
}
