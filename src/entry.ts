// The bundle's one entry. The CLI, the Action and the runtime share its chunks, and each loads only its own.
export async function runCli(args: readonly string[]): Promise<void> {
  const { main } = await import('./cli/main.js');
  await main(args);
}

export async function runAction(): Promise<void> {
  const { main } = await import('./action/main.js');
  await main();
}

export function loadRuntime(): Promise<typeof import('./runtime/index.js')> {
  return import('./runtime/index.js');
}
