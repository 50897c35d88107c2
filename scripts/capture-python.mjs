// Remakes what the Python fixture servers really serve. After `npm run bundle`:
//   node scripts/capture-python.mjs PYTHON_WITH_MCP_1_AND_FASTMCP_3 PYTHON_WITH_MCP_2
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const FIXTURES = '__tests__/fixtures/python';
const [python, pythonWithSdk2] = process.argv.slice(2);

for (const { name } of readdirSync(FIXTURES, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
  const command = [name.startsWith('sdk-2') ? pythonWithSdk2 : python, '-B', `${FIXTURES}/${name}/server.py`];
  execFileSync(process.execPath, ['dist/cli.js', 'snapshot', `${FIXTURES}/${name}`, '--', ...command], {
    stdio: 'inherit',
    env: { ...process.env, PYTHONPATH: FIXTURES, FASTMCP_CHECK_FOR_UPDATES: 'off' },
  });
}
