// The syntax tree, as grammar.ts builds it.
export interface Extent {
  readonly start: number;
  readonly end: number;
}

type Many<Name extends NodeName> = readonly Syntax<Name>[];

export interface Arguments {
  /** Whether it has brackets, even empty ones. */
  readonly called: boolean;
  readonly args: Many<'Expression'>;
}

export interface Parts {
  Name: { text: string };
  Identifier: { text: string };
  Reference: { parts: Many<'Identifier'> };
  Application: { reference: Syntax<'Reference'> } & Arguments;

  Tool: { name: Syntax<'Name'>; clauses: Many<'Clause'> };
  Param: { field: Syntax<'Field'> };
  EffectClause: { effects: Many<'Identifier'> };
  SensitivityClause: { level: Syntax<'Identifier'> };
  RequiresClause: { requirements: Many<'Requirement'> };
  Requirement: { alternatives: Many<'Name'>; constraints: Many<'Identifier'> };
  PerformsClause: { operations: Many<'Name'> };
  EnforcesClause: { application: Syntax<'Application'>; source?: Syntax<'Name'>; destination?: Syntax<'Name'> };
  ReturnsClause: { type: Syntax<'Type'> };

  TypeAlias: { name: Syntax<'Identifier'>; type: Syntax<'Type'> };
  Field: { name: Syntax<'Name'>; optional: boolean; type: Syntax<'Type'>; settings: Many<'Setting'> };
  Setting: { reference: Syntax<'Reference'>; value: Syntax<'Expression'> };
  Type: { members: Many<'TypeTerm'>; bindings: Many<'Application'> };
  TypeTerm: {
    reference?: Syntax<'Reference'>;
    argument?: Syntax<'Literal'>;
    literal?: Syntax<'Literal'>;
    object?: Syntax<'ObjectType'>;
    group?: Syntax<'Type'>;
    /** How many `[]` follow. */
    dimensions: number;
  };
  ObjectType: { fields: Many<'Field'> };

  Constraint: { name: Syntax<'Identifier'>; params: Many<'Variable'>; body: Syntax<'Expression'> };
  Variable: { name: Syntax<'Identifier'>; type: Syntax<'Type'> };
  Capability: { name: Syntax<'Identifier'>; fields: Many<'CapabilityField'>; constraints: Many<'Constraint'> };
  CapabilityField: { name: Syntax<'Name'>; type: Syntax<'Type'>; value?: Syntax<'Value'> };

  Scale: { levels: Many<'Identifier'> };
  DataClass: { name: Syntax<'Identifier'>; level: Syntax<'Identifier'> };
  Scope: { name: Syntax<'Name'>; parents: Many<'Name'>; ceilings: Many<'Identifier'>; permissions: Many<'Permission'> };
  Permission: { operation: Syntax<'Name'>; variable?: Syntax<'Name'>; condition?: Syntax<'Expression'> };

  Policy: { name: Syntax<'Name'>; rules: Many<'PolicyRule'> };
  PolicyRule: { name?: Syntax<'Name'>; warn: boolean; statement: Syntax<'Statement'>; because?: Syntax<'Literal'> };
  Statement: {
    quantifier: 'all' | 'no';
    subjects: Syntax<'Identifier'>;
    filter?: Syntax<'Expression'>;
    requirement?: Syntax<'Expression'>;
    enforced?: Syntax<'Application'>;
  };
  Test: { name: Syntax<'Name'>; tools: Many<'Tool'>; claims: Many<'Claim'> };
  CallClaim: { verb: 'accepts' | 'rejects'; tool: Syntax<'Name'>; values: Syntax<'ObjectValue'> };
  RuleClaim: { verb: 'violates' | 'satisfies'; policy: Syntax<'Name'>; rule: Syntax<'Name'> };
  ListValue: { items: Many<'Value'> };
  ObjectValue: { entries: Many<'Entry'> };
  Entry: { key: Syntax<'Name'>; value: Syntax<'Value'> };

  Or: { operands: Many<'Expression'> };
  And: { operands: Many<'Expression'> };
  Not: { negations: readonly 'not'[]; operand: Syntax<'Expression'> };
  Comparison: {
    left: Syntax<'Expression'>;
    operator: '=' | '!=' | '<' | '<=' | '>' | '>=' | 'in' | 'starts_with' | 'contains';
    right: Syntax<'Expression'>;
  };
  Chain: { head: Syntax<'Expression'>; steps: Many<'Step'> };
  Step: { name: Syntax<'Name'> } & Arguments;
  Use: { name: Syntax<'Identifier'> } & Arguments;
  List: { items: Many<'Expression'> };
  /** As it is spelt; the lowering reads it as JSON. */
  Literal: { text: string };
}

interface Choices {
  Declaration: 'Tool' | 'Constraint' | 'Capability' | 'TypeAlias' | 'Scope' | 'Scale' | 'DataClass' | 'Policy' | 'Test';
  Clause: 'Param' | `${'Effect' | 'Requires' | 'Sensitivity' | 'Performs' | 'Enforces' | 'Returns'}Clause`;
  Claim: 'CallClaim' | 'RuleClaim';
  Value: 'Literal' | 'ListValue' | 'ObjectValue';
  Expression: 'Or' | 'And' | 'Not' | 'Comparison' | 'Chain' | 'Use' | 'List' | 'Literal';
}

export type NodeName = keyof Parts | keyof Choices;

type Nodes = { [Name in keyof Parts]: Readonly<Parts[Name]> & Extent & { readonly $type: Name } };

export type Syntax<Name extends NodeName> = Nodes[Name extends keyof Choices ? Choices[Name] : Name];
