# yaml-language-server: $schema=toolcharter.schema.json
# This repository's one MCP server, src/json-server/, is found by its mcp-tools.json.
policies: [strict]
ignore:
  - examples/**
  - __tests__/**
  - bench/**
  - dist/**
  # The packs themselves; `policies` above applies the one that is wanted.
  - policies/**
  # These answer or recognise `tools/list` for other servers, and have no tools of their own.
  - src/source/**
  - src/runtime/**
  - src/snapshots/**
