# A tool's definition can come from any file, so `check` and `fix` always look at the whole folder.
- id: toolcharter-check
  name: toolcharter check
  description: Checks contracts against policy and the real tool definitions.
  entry: toolcharter check
  language: node
  pass_filenames: false
  always_run: true

- id: toolcharter-fix
  name: toolcharter fix
  description: Brings contracts in line with the code.
  entry: toolcharter fix
  language: node
  pass_filenames: false
  always_run: true

- id: toolcharter-format
  name: toolcharter format
  description: Lays out the .contracts files.
  entry: toolcharter format
  language: node
  pass_filenames: false
  files: \.contracts$
