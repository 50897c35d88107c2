// Copies into build/ what the extension ships from the rest of the repository. `vsce package` runs it.
import { cpSync, rmSync } from 'node:fs';

rmSync('build', { recursive: true, force: true });
cpSync('../../dist', 'build/server', { recursive: true });
for (const name of ['LICENSE', 'toolcharter.schema.json']) cpSync(`../../${name}`, `build/${name}`);
