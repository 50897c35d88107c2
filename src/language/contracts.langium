grammar Contracts

// Names are resolved in lower/, so nothing here is a cross-reference.
// Keywords are soft: parser.ts makes each an ID too, except `not`, `true`, `false` and `null`.

entry File:
    declarations+=Declaration*;

Declaration:
    Tool | Constraint | Capability | TypeAlias | Scope | Scale | DataClass | Policy | Test;

Name:
    text=(ID | STRING | 'not' | 'true' | 'false' | 'null');

Identifier:
    text=ID;

// `name` or `Capability.name`
Reference:
    parts+=Identifier ('.' parts+=Identifier)?;

Application:
    reference=Reference Arguments?;

fragment Arguments:
    called?='(' (args+=Expression (',' args+=Expression)* ','?)? ')';

// Tools

Tool:
    'tool' name=Name '{' clauses+=Clause* '}';

Clause:
    Param | EffectClause | RequiresClause | SensitivityClause | PerformsClause | EnforcesClause | ReturnsClause;

Param:
    ('param' | 'parameter') field=Field;

EffectClause:
    'effect' effects+=Identifier (',' effects+=Identifier)*;

SensitivityClause:
    'sensitivity' level=Identifier;

RequiresClause:
    'requires' requirements+=Requirement (',' requirements+=Requirement)*;

Requirement:
    alternatives+=Name ('or' alternatives+=Name)* ('with' constraints+=Identifier ('and' constraints+=Identifier)*)?;

PerformsClause:
    'performs' operations+=Name (',' operations+=Name)*;

EnforcesClause:
    'enforces' application=Application ('between' '(' source=Name ',' destination=Name ')')?;

ReturnsClause:
    'returns' type=Type;

// Types

TypeAlias:
    'type' name=Identifier '=' type=Type;

Field:
    name=Name optional?='?'? ':' type=Type ('{' (settings+=Setting ','?)* '}')?;

// `constraint: SelectOnly` or `tables: ["notes"]`
Setting:
    reference=Reference ':' value=Postfix;

Type:
    members+=TypeTerm ('|' members+=TypeTerm)* ('@' bindings+=Application)*;

TypeTerm:
    (reference=Reference ('(' argument=Literal ')')? | literal=Literal | object=ObjectType | '(' group=Type ')')
    (dimensions+='[' ']')*;

ObjectType:
    {infer ObjectType} '{' (fields+=Field ','?)* '}';

// Constraints and capabilities

Constraint:
    'constraint' name=Identifier ('(' (params+=Variable (',' params+=Variable)* ','?)? ')')? '{' body=Expression '}';

Variable:
    name=Identifier ':' type=Type;

Capability:
    ('capability' | 'resource') name=Identifier '{' (fields+=CapabilityField ','? | constraints+=Constraint)* '}';

CapabilityField:
    name=Name ':' type=Type ('=' value=Value)?;

// Sensitivity and scopes

Scale:
    'sensitivity_level' levels+=Identifier ('>' levels+=Identifier)*;

DataClass:
    'sensitivity' name=Identifier '=' level=Identifier;

Scope:
    'scope' name=Name '{' ('extends' parents+=Name | 'max_sensitivity' ceilings+=Identifier | permissions+=Permission)* '}';

Permission:
    'allows' operation=Name ('(' (variable=Name ('where' condition=Expression)?)? ')')?;

// Policies and tests

Policy:
    'policy' name=Name '{' rules+=PolicyRule* '}';

PolicyRule:
    ('rule' name=Name ':')? warn?='warn'? statement=Statement ('because' because=Literal)?;

Statement:
    quantifier=('all' | 'no') subjects=Identifier ('with' filter=Expression)?
    ('require' requirement=Expression | 'enforce' enforced=Application)?;

Test:
    'test' name=Name '{' (tools+=Tool | claims+=Claim)* '}';

Claim:
    CallClaim | RuleClaim;

CallClaim:
    verb=('accepts' | 'rejects') tool=Name values=ObjectValue;

RuleClaim:
    verb=('violates' | 'satisfies') policy=Name '.' rule=Name;

Value:
    Literal | ListValue | ObjectValue;

ListValue:
    {infer ListValue} '[' (items+=Value (',' items+=Value)* ','?)? ']';

ObjectValue:
    {infer ObjectValue} '{' (entries+=Entry (',' entries+=Entry)* ','?)? '}';

Entry:
    key=Name ':' value=Value;

// Expressions, loosest first. Chains are flat lists, so their length costs no stack.

Expression:
    Conjunction ({infer Or.operands+=current} ('or' operands+=Conjunction)+)?;

Conjunction infers Expression:
    Negation ({infer And.operands+=current} ('and' operands+=Negation)+)?;

Negation infers Expression:
    {infer Not} (negations+='not')+ operand=Comparison | Comparison;

Comparison infers Expression:
    Postfix ({infer Comparison.left=current}
        operator=('=' | '!=' | '<' | '<=' | '>' | '>=' | 'in' | 'starts_with' | 'contains') right=Postfix)?;

Postfix infers Expression:
    Primary ({infer Chain.head=current} ('.' steps+=Step)+)?;

Step:
    name=Name Arguments?;

Primary infers Expression:
    Literal | Use | List | '(' Expression ')';

Use:
    name=Identifier Arguments?;

List:
    {infer List} '[' (items+=Expression (',' items+=Expression)* ','?)? ']';

Literal:
    text=(STRING | NUMBER | 'true' | 'false' | 'null');

hidden terminal WS: /\s+/;
hidden terminal ML_COMMENT: /\/\*[\s\S]*?\*\//;
hidden terminal SL_COMMENT: /\/\/[^\n\r]*/;
terminal ID: /[\p{L}_][\p{L}\p{M}\p{N}_]*/u;
terminal NUMBER: /-?\d+(\.\d+)?([eE][+-]?\d+)?/;
terminal STRING: /"[^"\\\n\r]*(\\.[^"\\\n\r]*)*"/;
