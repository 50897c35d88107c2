// Written by `toolcharter build`. Do not edit.
// Source: "src/json-server/registry.contracts"
import * as runtime from "toolcharter/runtime";

/** The arguments of list_contracts. */
export type ListContractsArguments = Record<string, never>;

/** The arguments of read_contract. */
export type ReadContractArguments = {
  contract: string;
};

/** The arguments of get_json_contract. */
export type GetJsonContractArguments = {
  contract: string;
  input: string;
  context?: Record<string, runtime.Json>;
};

/** The arguments of get_edit_contract. */
export type GetEditContractArguments = {
  contract: string;
  currentJson: runtime.Json;
  input: string;
  context?: Record<string, runtime.Json>;
};

/** The arguments of validate_json. */
export type ValidateJsonArguments = {
  contract: string;
  json: runtime.Json;
};

/** The arguments of get_repair_contract. */
export type GetRepairContractArguments = {
  contract: string;
  invalidJson: runtime.Json;
  validationErrors?: {
    path: string;
    message: string;
    keyword: string;
  }[];
};

/** It names the folder on the server's machine. */
export type StatusArguments = Record<string, never>;

/** It replaces the contracts in memory, and writes no file. */
export type ReloadContractsArguments = Record<string, never>;

export type ArgumentsByTool = {
  list_contracts: ListContractsArguments;
  read_contract: ReadContractArguments;
  get_json_contract: GetJsonContractArguments;
  get_edit_contract: GetEditContractArguments;
  validate_json: ValidateJsonArguments;
  get_repair_contract: GetRepairContractArguments;
  status: StatusArguments;
  reload_contracts: ReloadContractsArguments;
};

const summaryType: runtime.CompiledType = {
  kind: "object",
  fields: [
    { name: "name", optional: false, type: { kind: "string" } },
    { name: "description", optional: true, type: { kind: "string" } },
    { name: "contractHash", optional: false, type: { kind: "string" } },
    { name: "schemaHash", optional: false, type: { kind: "string" } },
  ],
};

// tool list_contracts
const listContractsTool: runtime.CompiledTool = {
  name: "list_contracts",
  approval: false,
  sensitivity: { name: "LOW", scale: ["HIGH", "MEDIUM", "LOW"] },
  scopes: [],
  performs: ["list_contracts"],
  params: [],
  enforces: [],
  returns: {
    kind: "object",
    fields: [{ name: "contracts", optional: false, type: { kind: "list", element: summaryType } }],
  },
  fields: [],
  manifest: {
    server: "src/json-server",
    name: "list_contracts",
    description: null,
    effects: ["read"],
    sensitivity: "LOW",
    scopes: [],
    approval: false,
    capabilities: [],
    digest: {
      contract: "sha256:92ad2c50b2e5ab2919dc8057ef08cd16f57adc9585221d843cf74a914d69770f",
      definition: "sha256:f2795fa1e422f30e37da2d54c669e061a81b7d055527b8ca4a0f8f428a9cce7b",
    },
  },
};

// constraint ContractName(name) { pattern(name, "^[A-Za-z0-9][A-Za-z0-9._-]*$") and not name.contains("..") and name.length <= 250 }
const contractNameConstraint: runtime.CompiledConstraint = {
  name: "ContractName",
  params: [{ name: "name", type: { kind: "string" } }],
  body: {
    kind: "and",
    operands: [
      {
        kind: "builtin",
        name: "pattern",
        args: [{ kind: "variable", name: "name" }, { kind: "literal", value: "^[A-Za-z0-9][A-Za-z0-9._-]*$" }],
      },
      {
        kind: "not",
        operand: {
          kind: "member",
          member: "contains",
          target: { kind: "variable", name: "name" },
          args: [{ kind: "literal", value: ".." }],
        },
      },
      {
        kind: "compare",
        operator: "<=",
        left: { kind: "member", member: "length", target: { kind: "variable", name: "name" }, args: [] },
        right: { kind: "literal", value: 250 },
      },
    ],
  },
};

// tool read_contract
// param contract: string @ ContractName
const readContractTool: runtime.CompiledTool = {
  name: "read_contract",
  approval: false,
  sensitivity: { name: "LOW", scale: ["HIGH", "MEDIUM", "LOW"] },
  scopes: [],
  performs: ["read_contract"],
  params: [
    {
      name: "contract",
      optional: false,
      type: { kind: "string", bindings: [{ callee: contractNameConstraint, args: [] }] },
    },
  ],
  enforces: [],
  fields: [],
  manifest: {
    server: "src/json-server",
    name: "read_contract",
    description: null,
    effects: ["read"],
    sensitivity: "LOW",
    scopes: [],
    approval: false,
    capabilities: [],
    digest: {
      contract: "sha256:1f803deae6d22ee8d65f169c994b97ae6ec2ce9765e329e16d0b04bb4d798878",
      definition: "sha256:e9ff65e5a4ff0a083f42be827009928634e5f2ca5b241b4b5ff36c28d4ea3db9",
    },
  },
};

// tool get_json_contract
// param contract: string @ ContractName
// param input: string @ max_length(1000000)
// param context?: {}
const getJsonContractTool: runtime.CompiledTool = {
  name: "get_json_contract",
  approval: false,
  sensitivity: { name: "LOW", scale: ["HIGH", "MEDIUM", "LOW"] },
  scopes: [],
  performs: ["get_json_contract"],
  params: [
    {
      name: "contract",
      optional: false,
      type: { kind: "string", bindings: [{ callee: contractNameConstraint, args: [] }] },
    },
    {
      name: "input",
      optional: false,
      type: { kind: "string", bindings: [{ callee: "max_length", args: [{ kind: "literal", value: 1000000 }] }] },
    },
    { name: "context", optional: true, type: { kind: "object", fields: [] } },
  ],
  enforces: [],
  fields: [],
  manifest: {
    server: "src/json-server",
    name: "get_json_contract",
    description: null,
    effects: ["read"],
    sensitivity: "LOW",
    scopes: [],
    approval: false,
    capabilities: [],
    digest: {
      contract: "sha256:d20821a594a2012b511c1b80ff7b21db181a2afecadaf29f2ea6a9630d070c82",
      definition: "sha256:79ad184b60911c16f4e316e25dba5220f57552b4d2d314883392bd567f1e80b1",
    },
  },
};

// tool get_edit_contract
// param contract: string @ ContractName
// param currentJson: json
// param input: string @ max_length(1000000)
// param context?: {}
const getEditContractTool: runtime.CompiledTool = {
  name: "get_edit_contract",
  approval: false,
  sensitivity: { name: "LOW", scale: ["HIGH", "MEDIUM", "LOW"] },
  scopes: [],
  performs: ["get_edit_contract"],
  params: [
    {
      name: "contract",
      optional: false,
      type: { kind: "string", bindings: [{ callee: contractNameConstraint, args: [] }] },
    },
    { name: "currentJson", optional: false, type: { kind: "json" } },
    {
      name: "input",
      optional: false,
      type: { kind: "string", bindings: [{ callee: "max_length", args: [{ kind: "literal", value: 1000000 }] }] },
    },
    { name: "context", optional: true, type: { kind: "object", fields: [] } },
  ],
  enforces: [],
  fields: [],
  manifest: {
    server: "src/json-server",
    name: "get_edit_contract",
    description: null,
    effects: ["read"],
    sensitivity: "LOW",
    scopes: [],
    approval: false,
    capabilities: [],
    digest: {
      contract: "sha256:11731bfd30206301bdab77b1b2315d34cbaa112ba97ac62795599fc0d89b0b49",
      definition: "sha256:1c00987c7c69baa52e0659f834b4b34489cee6f7966f41329ad6c2192943cbd5",
    },
  },
};

const faultType: runtime.CompiledType = {
  kind: "object",
  fields: [
    { name: "path", optional: false, type: { kind: "string" } },
    { name: "message", optional: false, type: { kind: "string" } },
    { name: "keyword", optional: false, type: { kind: "string" } },
  ],
};

// tool validate_json
// param contract: string @ ContractName
// param json: json
const validateJsonTool: runtime.CompiledTool = {
  name: "validate_json",
  approval: false,
  sensitivity: { name: "LOW", scale: ["HIGH", "MEDIUM", "LOW"] },
  scopes: [],
  performs: ["validate_json"],
  params: [
    {
      name: "contract",
      optional: false,
      type: { kind: "string", bindings: [{ callee: contractNameConstraint, args: [] }] },
    },
    { name: "json", optional: false, type: { kind: "json" } },
  ],
  enforces: [],
  returns: {
    kind: "object",
    fields: [
      { name: "valid", optional: false, type: { kind: "boolean" } },
      { name: "contract", optional: false, type: { kind: "string" } },
      { name: "errors", optional: false, type: { kind: "list", element: faultType } },
      { name: "json", optional: true, type: { kind: "json" } },
    ],
  },
  fields: [],
  manifest: {
    server: "src/json-server",
    name: "validate_json",
    description: null,
    effects: ["read"],
    sensitivity: "LOW",
    scopes: [],
    approval: false,
    capabilities: [],
    digest: {
      contract: "sha256:42f478a513539c9ec952773609dc6d54cfe594e3b79a4b3148172d7725f4cb1c",
      definition: "sha256:201ac356f88a42c133d0e09eb87acf5278b17a037dee5b06ed53487594c5fd73",
    },
  },
};

// tool get_repair_contract
// param contract: string @ ContractName
// param invalidJson: json
// param validationErrors?: { path: string, message: string, keyword: string }[]
const getRepairContractTool: runtime.CompiledTool = {
  name: "get_repair_contract",
  approval: false,
  sensitivity: { name: "LOW", scale: ["HIGH", "MEDIUM", "LOW"] },
  scopes: [],
  performs: ["get_repair_contract"],
  params: [
    {
      name: "contract",
      optional: false,
      type: { kind: "string", bindings: [{ callee: contractNameConstraint, args: [] }] },
    },
    { name: "invalidJson", optional: false, type: { kind: "json" } },
    { name: "validationErrors", optional: true, type: { kind: "list", element: faultType } },
  ],
  enforces: [],
  fields: [],
  manifest: {
    server: "src/json-server",
    name: "get_repair_contract",
    description: null,
    effects: ["read"],
    sensitivity: "LOW",
    scopes: [],
    approval: false,
    capabilities: [],
    digest: {
      contract: "sha256:5eab1db11818cace8b929241cf55c63564e89e56e75979058f2118b4fe58971e",
      definition: "sha256:5bba09f60e6bc3d6fc44d8d8484f3dacd8da07eaed1f97e61bf09890abb36e21",
    },
  },
};

// tool status
const statusTool: runtime.CompiledTool = {
  name: "status",
  approval: false,
  sensitivity: { name: "MEDIUM", scale: ["HIGH", "MEDIUM", "LOW"] },
  scopes: [],
  performs: ["status"],
  params: [],
  enforces: [],
  fields: [],
  manifest: {
    server: "src/json-server",
    name: "status",
    description: "It names the folder on the server's machine.",
    effects: ["read"],
    sensitivity: "MEDIUM",
    scopes: [],
    approval: false,
    capabilities: [],
    digest: {
      contract: "sha256:0cd138dab944ad9e6a7311d5c39e90df56d919b397ce47167a00d87d48aca51b",
      definition: "sha256:56e6d2ab9589fe6b9f3a6359edc256b4580b076e45e5556f3424059a10228d94",
    },
  },
};

// tool reload_contracts
const reloadContractsTool: runtime.CompiledTool = {
  name: "reload_contracts",
  approval: false,
  sensitivity: { name: "LOW", scale: ["HIGH", "MEDIUM", "LOW"] },
  scopes: [],
  performs: ["reload_contracts"],
  params: [],
  enforces: [],
  returns: {
    kind: "object",
    fields: [
      { name: "loaded", optional: false, type: { kind: "int" } },
      { name: "contracts", optional: false, type: { kind: "list", element: { kind: "string" } } },
    ],
  },
  fields: [],
  manifest: {
    server: "src/json-server",
    name: "reload_contracts",
    description: "It replaces the contracts in memory, and writes no file.",
    effects: ["write"],
    sensitivity: "LOW",
    scopes: [],
    approval: false,
    capabilities: [],
    digest: {
      contract: "sha256:40c3f15f77c49cfbf373cf0e52b17632721c8eb0b81e4c538046ada5718ee721",
      definition: "sha256:7f1bafc4ceb8e1fc1a6999895babe56211f19c326513e4b908e3661096304297",
    },
  },
};

/** For `guardServer`. */
export const contracts: runtime.Contracts = await runtime.loadContracts({
  version: 1,
  tools: [
    listContractsTool,
    readContractTool,
    getJsonContractTool,
    getEditContractTool,
    validateJsonTool,
    getRepairContractTool,
    statusTool,
    reloadContractsTool,
  ],
  levels: [],
  schemas: [],
});

/** A tool without a contract in this file gets a validator that refuses every call. */
export function createContractValidator(toolName: string): runtime.ContractValidator {
  return contracts.validator(toolName);
}
