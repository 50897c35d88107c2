import { expect, it } from 'vitest';
import { definition, snapshot } from './support/files.js';
import { ScratchProject } from './support/project.js';

const GUESSES = [
  ['input_file', 'Complete path to input file, with its extension', 'Path'],
  ['output', 'The path where to save the report', 'Path'],
  ['file_path_a', '', 'Path'],
  ['url2', '', 'URL'],
  ['output_dir', '', 'Path'],
  ['sort_dir', '', 'string'],
  ['dir', 'Either asc or desc', 'string'],
  ['file', 'The path of the file in the repository', 'string'],
  ['target', 'The path to the element. It may be a file input', 'string'],
];

it('guesses a type only where it is plain', async () => {
  const params = GUESSES.map(([name, description]) => [name, { type: 'string', description }]);
  const project = new ScratchProject(snapshot(definition('probe', Object.fromEntries(params))));
  await project.cli('init');
  const drafted = [...project.read('tools.contracts').matchAll(/param (\w+): (\w+)/g)];
  expect(drafted.map(([, name, type]) => [name, type])).toEqual(GUESSES.map(([name, , type]) => [name, type]));
});
