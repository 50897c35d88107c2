// Written by `toolcharter build`. Do not edit.
// Source: "notes.contracts"
import * as runtime from "toolcharter/runtime";

/** Reads a note. It is the preview for save_note. */
export type ReadNoteArguments = {
  path: string;
};

/** Replaces a note's text, unless the note has changed since it was read. */
export type SaveNoteArguments = {
  path: string;
  text: string;
  /** From read_note. */
  expected: string;
};

/** The arguments of delete_note. */
export type DeleteNoteArguments = {
  path: string;
};

export type ArgumentsByTool = {
  read_note: ReadNoteArguments;
  save_note: SaveNoteArguments;
  delete_note: DeleteNoteArguments;
};

// scope notes_read
// allows read_note
const notesReadScope: runtime.CompiledScope = {
  name: "notes_read",
  permissions: [{ operation: "read_note", variable: "path" }],
};

// scope notes_write
// allows read_note
// allows save_note
// allows delete_note
const notesWriteScope: runtime.CompiledScope = {
  name: "notes_write",
  permissions: [
    { operation: "read_note", variable: "path" },
    { operation: "save_note", variable: "path" },
    { operation: "delete_note", variable: "path" },
  ],
};

// constraint note(p) { within(p, Notes.root) and p.extension = ".md" }
const noteConstraint: runtime.CompiledConstraint = {
  name: "note",
  capability: "Notes",
  params: [{ name: "p", type: { kind: "string", meaning: "Path" } }],
  body: {
    kind: "and",
    operands: [
      {
        kind: "builtin",
        name: "within",
        args: [{ kind: "variable", name: "p" }, { kind: "field", capability: "Notes", name: "root" }],
      },
      {
        kind: "compare",
        operator: "=",
        left: { kind: "member", member: "path.extension", target: { kind: "variable", name: "p" }, args: [] },
        right: { kind: "literal", value: ".md" },
      },
    ],
  },
};

// tool read_note
// param path: Path @ note
const readNoteTool: runtime.CompiledTool = {
  name: "read_note",
  approval: false,
  scopes: [[notesReadScope, notesWriteScope]],
  performs: ["read_note"],
  params: [
    {
      name: "path",
      optional: false,
      type: { kind: "string", meaning: "Path", bindings: [{ callee: noteConstraint, args: [] }] },
    },
  ],
  enforces: [],
  returns: {
    kind: "object",
    fields: [
      { name: "text", optional: false, type: { kind: "string" } },
      { name: "fingerprint", optional: false, type: { kind: "string" } },
    ],
  },
  fields: [{ capability: "Notes", name: "root", type: { kind: "string", meaning: "Path" } }],
  manifest: {
    server: ".",
    name: "read_note",
    description: "Reads a note. It is the preview for save_note.",
    effects: ["read"],
    sensitivity: null,
    scopes: [["notes_read", "notes_write"]],
    approval: false,
    capabilities: [
      {
        name: "Notes",
        description: "Markdown files in one folder.",
        constraints: [
          {
            name: "note",
            description: "The file is a note in the folder.",
            condition: "within(p, Notes.root) and p.extension = \".md\"",
            applied: true,
          },
        ],
      },
    ],
    digest: {
      contract: "sha256:690d6876264829cb3ffde9af79ba0c3682897c77bdfa673e3f5eecf9e06c77a2",
      definition: "sha256:c763475326403d57be65f1ab4fc2bca0c4547886342257c84e95bc01a373de4b",
    },
  },
};

// tool save_note
// param path: Path @ note
// param text: string @ max_length(20000)
// param expected: Fingerprint
const saveNoteTool: runtime.CompiledTool = {
  name: "save_note",
  approval: false,
  scopes: [[notesWriteScope]],
  performs: ["save_note"],
  params: [
    {
      name: "path",
      optional: false,
      type: { kind: "string", meaning: "Path", bindings: [{ callee: noteConstraint, args: [] }] },
    },
    {
      name: "text",
      optional: false,
      type: { kind: "string", bindings: [{ callee: "max_length", args: [{ kind: "literal", value: 20000 }] }] },
    },
    { name: "expected", optional: false, type: { kind: "string", meaning: "Fingerprint" } },
  ],
  enforces: [],
  fields: [{ capability: "Notes", name: "root", type: { kind: "string", meaning: "Path" } }],
  manifest: {
    server: ".",
    name: "save_note",
    description: "Replaces a note's text, unless the note has changed since it was read.",
    effects: ["write"],
    sensitivity: null,
    scopes: [["notes_write"]],
    approval: false,
    capabilities: [
      {
        name: "Notes",
        description: "Markdown files in one folder.",
        constraints: [
          {
            name: "note",
            description: "The file is a note in the folder.",
            condition: "within(p, Notes.root) and p.extension = \".md\"",
            applied: true,
          },
        ],
      },
    ],
    digest: {
      contract: "sha256:95bdc6983a8a67b6387ee545ad0152c9e74fc43a8b27755fae9a6c299895b26e",
      definition: "sha256:9c45b81facd5201203795ba9879685f4bad0153fb9f2dcc170dc1de38d1498b8",
    },
  },
};

// tool delete_note
// param path: Path @ note
const deleteNoteTool: runtime.CompiledTool = {
  name: "delete_note",
  approval: true,
  scopes: [[notesWriteScope]],
  performs: ["delete_note"],
  params: [
    {
      name: "path",
      optional: false,
      type: { kind: "string", meaning: "Path", bindings: [{ callee: noteConstraint, args: [] }] },
    },
  ],
  enforces: [],
  fields: [{ capability: "Notes", name: "root", type: { kind: "string", meaning: "Path" } }],
  manifest: {
    server: ".",
    name: "delete_note",
    description: null,
    effects: ["destructive"],
    sensitivity: null,
    scopes: [["notes_write"]],
    approval: true,
    capabilities: [
      {
        name: "Notes",
        description: "Markdown files in one folder.",
        constraints: [
          {
            name: "note",
            description: "The file is a note in the folder.",
            condition: "within(p, Notes.root) and p.extension = \".md\"",
            applied: true,
          },
        ],
      },
    ],
    digest: {
      contract: "sha256:3ffa3e920a7608abb9ed99bb85fa7c4f1ea92855f2dc9dcf1a7575748be1b5b8",
      definition: "sha256:2b33e3d043182a6c9e8a608303c0e030f81e45b20167f3cac2c22fe15e5eec11",
    },
  },
};

/** For `guardServer`. */
export const contracts: runtime.Contracts = await runtime.loadContracts({
  version: 1,
  tools: [readNoteTool, saveNoteTool, deleteNoteTool],
  levels: [],
  schemas: [],
});

/** A tool without a contract in this file gets a validator that refuses every call. */
export function createContractValidator(toolName: string): runtime.ContractValidator {
  return contracts.validator(toolName);
}
