import type { Command } from 'commander';

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description("check a manifest's signature")
    .argument('<manifest>', 'a manifest.json from `build --sign`')
    .requiredOption('--key <keyfile>', "the signer's Ed25519 public key (PEM)")
    .action(async (path: string, { key }: { key: string }) => (await import('../verify.js')).verify(path, key));
}
