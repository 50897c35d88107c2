export const id = 8362;
export const ids = [8362];
export const modules = {

/***/ 93040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ draftsFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _workspace_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65429);
/* harmony import */ var _draft_contract_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17696);



const HEADER = `// Drafted from the server's tool definitions. Check each effect and each guessed type,
// then add the constraints that say what a tool may do.
`;
/** One new file for each server that has tools without a contract. */
function draftsFor(project, workspace) {
    const taken = new Set();
    return project.servers.flatMap((server) => {
        const uncovered = server.tools.flatMap(({ contract, definition }) => (contract || !definition ? [] : [definition]));
        if (uncovered.length === 0 || server.partlyRead.contracts)
            return [];
        const pathFor = pathPattern(project, server);
        let path = pathFor('tools');
        for (let count = 2; workspace.has(path) || taken.has(path); count++)
            path = pathFor(`tools-${count}`);
        taken.add(path);
        return [
            {
                server: server.name,
                path,
                text: [HEADER, ...uncovered.map(_draft_contract_js__WEBPACK_IMPORTED_MODULE_1__/* .draftContract */ .it)].join('\n'),
                tools: uncovered.length,
            },
        ];
    });
}
/** Where discovery will give the file to this server. */
function pathPattern({ config }, { name }) {
    const listed = config.servers?.get(name);
    if (!listed)
        return (stem) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(name, `${stem}.contracts`);
    const glob = (0,_workspace_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanPath */ .ts)(listed.contracts?.[0] ?? '.')
        .replaceAll('**/', '')
        .replace(/\/?\*\*$/, '');
    if (!glob.endsWith('.contracts'))
        return (stem) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(glob, `${stem}.contracts`);
    return (stem) => glob.includes('*')
        ? glob.replaceAll('*', stem)
        : stem === 'tools'
            ? glob
            : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(glob), `${stem}.contracts`);
}


/***/ }),

/***/ 23852:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ INDENT),
/* harmony export */   b: () => (/* binding */ formatContracts)
/* harmony export */ });
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33589);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25077);
/* harmony import */ var _spacing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84926);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8366);
// Changes only white space. The author chooses where long lines break, and whether a block stands on one line.




const INDENT = '  ';
/** Undefined for a file with syntax errors, which is left alone. */
function formatContracts(text, syntax) {
    if (syntax.problems.length > 0)
        return undefined;
    const lexemes = [...(0,_scanner_js__WEBPACK_IMPORTED_MODULE_1__/* .scan */ .S)(text)];
    const tokens = lexemes.filter(({ kind }) => kind !== 'comment');
    const entries = entryStarts(syntax, tokens);
    const expanded = expandedBlocks(text, lexemes);
    const frames = [{ outer: 0, inner: 0, isExpanded: true, hasEntries: true }];
    let output = '';
    let depth = 0;
    let index = 0;
    let brokeSinceToken = false;
    for (const [position, lexeme] of lexemes.entries()) {
        const previous = lexemes[position - 1];
        const frame = frames.at(-1);
        // A comment is indented as the token that follows it.
        const token = tokens[index];
        const startsEntry = token !== undefined && entries.has(token.start);
        const closes = isCloser(lexeme);
        const opensBody = tokens[index - 1]?.text === '{';
        frame.hasEntries ||= startsEntry;
        let breaks = previous ? Math.min(2, lineBreaksBetween(text, previous, lexeme)) : 0;
        if (previous && (closes || isOpener(previous)))
            breaks = Math.min(1, breaks);
        if (previous && lexeme === token) {
            if (previous.kind !== 'comment' && !startsEntry && staysWith(previous, lexeme, entries))
                breaks = 0;
            else if (frame.isExpanded && !brokeSinceToken && (startsEntry || closes || opensBody))
                breaks = Math.max(1, breaks);
        }
        if (breaks > 0) {
            const continues = frame.hasEntries && !startsEntry && token !== undefined && !isCloser(token);
            depth = closes ? frame.outer : frame.inner + Number(continues);
            output += '\n'.repeat(breaks) + INDENT.repeat(depth);
            brokeSinceToken = true;
        }
        else if (lexeme.kind === 'comment' || previous?.kind === 'comment') {
            if (previous)
                output += ' ';
        }
        else if ((0,_spacing_js__WEBPACK_IMPORTED_MODULE_2__/* .isSpaced */ .r)(tokens, index)) {
            // Two spaces set apart entries that share a line and have no comma between them.
            output += startsEntry && !['{', ','].includes(previous.text) ? '  ' : ' ';
        }
        output += lexeme.text.trimEnd();
        if (lexeme !== token)
            continue;
        if (closes)
            depth = Math.min(depth, frames.pop().outer);
        if (isOpener(lexeme)) {
            frames.push({ outer: depth, inner: depth + 1, isExpanded: expanded.has(lexeme), hasEntries: false });
        }
        brokeSinceToken = false;
        index++;
    }
    const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
    return mark + (output && `${output}\n`).replace(/\r\n?|\n/g, (0,_model_source_js__WEBPACK_IMPORTED_MODULE_0__/* .lineBreakOf */ .n_)(text));
}
function isOpener({ text }) {
    return text === '{' || text === '(' || text === '[';
}
function isCloser({ text }) {
    return text === '}' || text === ')' || text === ']';
}
function lineBreaksBetween(text, previous, next) {
    return text.slice(previous.start + previous.text.length, next.start).match(/\r\n?|\n/g)?.length ?? 0;
}
/** Where a line break never helps the reader. */
function staysWith(previous, token, entries) {
    if (isCloser(token))
        return isOpener(previous);
    if (token.text === '{')
        return !isOpener(previous) && previous.text !== ',';
    return [',', ':', '?'].includes(token.text) || entries.has(previous.start);
}
/** Each `{` whose block spans lines. */
function expandedBlocks(text, lexemes) {
    const expanded = new Set();
    const open = [];
    for (const [position, lexeme] of lexemes.entries()) {
        if (open.length > 0 && lineBreaksBetween(text, lexemes[position - 1], lexeme) > 0) {
            for (const brace of open)
                expanded.add(brace);
        }
        if (lexeme.text === '{')
            open.push(lexeme);
        else if (lexeme.text === '}')
            open.pop();
    }
    return expanded;
}
/** The offset of each declaration, and of each clause, field or rule in a block. */
function entryStarts({ declarations }, tokens) {
    const starts = new Set(declarations.map(({ start }) => start));
    const afterKeyword = new Set();
    for (const node of (0,_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .nodesIn */ .vx)(declarations)) {
        for (const { start } of entriesOf(node))
            starts.add(start);
        // `extends` and `max_sensitivity` have no node of their own.
        if (node.$type === 'Scope')
            for (const { start } of [...node.parents, ...node.ceilings])
                afterKeyword.add(start);
    }
    for (const [index, { start }] of tokens.entries())
        if (afterKeyword.has(start))
            starts.add(tokens[index - 1].start);
    return starts;
}
function entriesOf(node) {
    switch (node.$type) {
        case 'Tool':
            return node.clauses;
        case 'Capability':
            return [...node.fields, ...node.constraints];
        case 'Scope':
            return node.permissions;
        case 'Policy':
            return node.rules;
        case 'Test':
            return [...node.tools, ...node.claims];
        case 'Field':
            return node.settings;
        case 'ObjectType':
            return node.fields;
        case 'ObjectValue':
            return node.entries;
        default:
            return [];
    }
}


/***/ }),

/***/ 8366:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   Pw: () => (/* binding */ nodesAt),
/* harmony export */   vL: () => (/* binding */ isKeywordAt),
/* harmony export */   vx: () => (/* binding */ nodesIn),
/* harmony export */   yI: () => (/* binding */ touches)
/* harmony export */ });
function childrenOf(node) {
    return Object.values(node)
        .flat()
        .filter((value) => typeof value === 'object');
}
function* nodesIn(nodes) {
    for (const node of nodes) {
        yield node;
        yield* nodesIn(childrenOf(node));
    }
}
/** Either end counts, as a cursor there touches the text. */
function touches({ start, end }, offset) {
    return start <= offset && offset <= end;
}
/** The nodes that hold the character at an offset, innermost first. */
function nodesAt(nodes, offset) {
    const node = nodes.find(({ start, end }) => start <= offset && offset < end);
    return node ? [...nodesAt(childrenOf(node), offset), node] : [];
}
/** Keywords are soft, so a word is one only where it is in a declaration and is no name. */
function isKeywordAt(declarations, wordStart) {
    const [innermost] = nodesAt(declarations, wordStart);
    return innermost !== undefined && innermost.$type !== 'Name' && innermost.$type !== 'Identifier';
}


/***/ }),

/***/ 88362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serve: () => (/* binding */ serve)
});

// EXTERNAL MODULE: ./node_modules/vscode-languageserver-textdocument/lib/esm/main.js
var main = __webpack_require__(2365);
// EXTERNAL MODULE: ./node_modules/vscode-languageserver/lib/node/main.js
var node_main = __webpack_require__(80900);
// EXTERNAL MODULE: ./build/language/format.js
var format = __webpack_require__(23852);
// EXTERNAL MODULE: ./build/model/generated/version.js
var version = __webpack_require__(31016);
// EXTERNAL MODULE: ./node_modules/vscode-languageserver/lib/common/api.js
var api = __webpack_require__(92104);
// EXTERNAL MODULE: ./build/model/source.js
var source = __webpack_require__(33589);
// EXTERNAL MODULE: ./build/language/vocabulary.js
var vocabulary = __webpack_require__(95487);
// EXTERNAL MODULE: ./build/model/print.js
var print = __webpack_require__(64505);
;// CONCATENATED MODULE: ./build/lsp/builtins.js


const PATH = 'A string that names a file or folder. Confine it with `@ within("/root")`.';
const URL = 'A string that is a URL. Confine it with `@ hosts([...])`.';
const ANY = 'Any JSON value. `json("name")` is one that is valid for the JSON contract of that name.';
const LEVEL = 'A level of the default scale, `HIGH > MEDIUM > LOW`.';
const CONSTRAINTS = {
    within: 'Admits the root and what lies under it, by whole segments, after normalising. The guard also resolves symbolic links.',
    hosts: 'Admits an http or https URL whose host is listed. `*.example.com` is any subdomain, but not the domain itself.',
    SelectOnly: 'Admits exactly one SQL statement that only reads. Text that does not parse is refused.',
    tables: 'Admits SQL that touches only these tables.',
    forbidden: 'Admits SQL that has none of these words as a token.',
    not_option: 'Admits a string that does not start with `-`.',
    one_of: 'Admits only the listed values.',
    pattern: 'Admits a string in which the regular expression finds a match. It is not anchored.',
    max_length: 'Admits a string of at most this length.',
    min: 'Admits this number and those above it.',
    max: 'Admits this number and those below it.',
    sensitivity: 'Labels the value with a sensitivity level, as in `@ sensitivity(HIGH)`.',
};
const EFFECTS = {
    read: 'The tool changes nothing.',
    write: 'The tool adds or changes data.',
    destructive: 'The tool does what cannot be undone.',
    send: 'The tool passes data outside.',
    ingest: 'The tool returns text that outsiders can write.',
    exec: 'The tool runs commands or code.',
};
const SUBJECTS = {
    tools: 'Each tool of each server.',
    params: 'Each parameter, and each field of an object at any depth.',
    servers: 'Each server.',
    json_contracts: 'Each JSON contract.',
};
const DOCS = {
    constraint: CONSTRAINTS,
    effect: EFFECTS,
    subjects: SUBJECTS,
    level: { HIGH: LEVEL, MEDIUM: LEVEL, LOW: LEVEL },
    type: {
        string: 'Any string.',
        int: 'A whole number.',
        number: 'Any number.',
        boolean: '`true` or `false`.',
        json: ANY,
        any: ANY,
        Path: PATH,
        path: PATH,
        URL,
        url: URL,
        SqlQuery: 'A string of SQL. Confine it with `@ SelectOnly` or `@ tables([...])`.',
        secret: "A credential. It belongs in a capability's field, which the host supplies at run time.",
        Fingerprint: 'The hash of what a preview showed. The guard refuses the call when it is stale.',
    },
    member: {
        length: 'The length of a string or a list.',
        lowercase: 'The string in lower case.',
        uppercase: 'The string in upper case.',
        starts_with: 'Whether it starts with the text. On a `Path` this means `within`; on a `URL` it compares the origin, then whole path segments.',
        ends_with: 'Whether the string ends with the text.',
        contains: 'Whether a string holds the text, or a list the value.',
        matches: 'Whether the regular expression finds a match. It is not anchored.',
        within: CONSTRAINTS.within,
        name: "The path's last segment.",
        extension: "The path's extension in lower case, with its dot.",
        exists: 'Whether the path exists. Known only at run time.',
        is_file: 'Whether the path is a file. Known only at run time.',
        is_directory: 'Whether the path is a folder. Known only at run time.',
        scheme: "The URL's scheme.",
        host: "The URL's host.",
        port: "The URL's port.",
        path: "The URL's path.",
        sensitivity: "The tool's label; on `data`, the label of the `source` or `destination` of a flow.",
        max_sensitivity: "The scope's ceiling; the lowest level if it has none, or if the tool has no scope.",
    },
    fact: {
        name: 'The name of the tool, parameter, field, server or JSON contract.',
        description: 'Its description; `""` if it has none.',
        contracted: 'Whether the tool has a contract.',
        effect: '`effect(e)`: whether the tool declares that effect.',
        sensitivity: '`sensitivity(L)`: whether it is labelled at that level or above.',
        labelled: 'Whether the tool declares both an effect and a sensitivity.',
        human_approval: 'A person confirms each call of the tool.',
        capability: '`capability(C)`: whether the tool requires that capability; without a name, any.',
        scope: '`scope(S)`: whether the tool requires that scope; without a name, any.',
        any_param: '`any_param(condition)`: whether it holds for some parameter of the tool.',
        any_tool: '`any_tool(condition)`: whether it holds for some tool of the server.',
        any_field: '`any_field(condition)`: whether it holds for some field of the JSON contract.',
        optional: 'Whether the parameter may be left out.',
        schema: 'Its JSON Schema.',
        type: '`type(T)`: whether the parameter has that type, looking through lists, unions and named types.',
        constrained: 'Whether a constraint is bound to the parameter.',
        rules: "The JSON contract's rules.",
        examples: "The JSON contract's examples.",
        tool: "The parameter's tool, as in `tool.effect(read)`.",
        user: 'The caller. The host supplies its members at run time.',
        tool_output: 'What the tool returns, as in `tool_output.sensitivity`.',
        granted_scope: 'The scope of the call, as in `granted_scope.max_sensitivity`.',
        data: 'The flow named by `between (a, b)`, as in `data.sensitivity(source)`.',
        source: 'The first parameter in `between (a, b)`.',
        destination: 'The second parameter in `between (a, b)`.',
    },
};
const KEYWORD_DOCS = new Map(Object.entries({
    tool: 'The contract of the tool that the server has under this name.',
    constraint: 'A named condition on values or, without arguments, on the context of a call.',
    capability: 'A named grant, with its fields and constraints. A tool uses it through `requires`.',
    resource: 'The same as `capability`.',
    type: 'Names a type, with its constraints.',
    scope: 'The operations that a holder of this scope may carry out.',
    sensitivity_level: 'Declares a scale of sensitivity levels, highest first.',
    sensitivity: 'In a tool, the most sensitive data that it returns. At the top level, names a class of data.',
    policy: 'Rules that every tool, parameter, server or JSON contract must meet.',
    test: 'Claims about calls and rules. They run in every check.',
    effect: 'Exactly one of `read`, `write` and `destructive`; then any of `send`, `ingest` and `exec`.',
    requires: 'A capability, a scope or `human_approval`. A comma needs both; `or` needs one of several scopes.',
    performs: "The scope operations that the tool carries out. By default, the one with the tool's name.",
    param: 'A parameter. `?` after its name means that it may be left out.',
    parameter: 'The same as `param`.',
    enforces: 'A constraint on the whole call: on its context, on several parameters, or on a flow.',
    between: 'Names the source and the destination of a flow.',
    returns: "The type of the result. It is compared with the tool's `outputSchema`.",
    extends: "Adds another scope's lines, and inherits its ceiling.",
    max_sensitivity: 'The most sensitive data that this scope may see.',
    allows: 'An operation of the scope. Lines for one operation are alternatives.',
    rule: 'Names a rule. Its id is `policy/<policy>/<rule>`.',
    warn: 'Makes the rule a warning.',
    all: 'Every subject that `with` selects must meet `require` or `enforce`.',
    no: 'No subject may meet the condition after `with`.',
    require: 'A condition that each subject must meet.',
    enforce: "On params, what the parameter's constraints admit must lie inside what this one admits. On tools, it must hold.",
    because: 'The reason, which findings show.',
    accepts: "The contract's types and constraints admit this call.",
    rejects: "The contract's types or constraints refuse this call.",
    violates: "The test's tools break this rule.",
    satisfies: "The test's tools meet this rule.",
}));
function builtinDoc(kind, name) {
    return Object.hasOwn(DOCS[kind], name) ? DOCS[kind][name] : undefined;
}
function builtinSignature(kind, name) {
    if (kind !== 'constraint' || !(0,vocabulary/* isBuiltin */.iK)(name))
        return name;
    const [value, ...more] = vocabulary/* BUILTIN_PARAMS */.Hq[name].map(print/* printType */.OC);
    return `${value} @ ${name}${more.length > 0 ? `(${more.join(', ')})` : ''}`;
}

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
;// CONCATENATED MODULE: ./build/lsp/positions.js


// Spans and the protocol both count UTF-16 units.
const linesOf = (0,collections/* memoised */.QC)((file) => main/* TextDocument */.V.create(file.path, '', 0, file.text));
function offsetIn(file, position) {
    return linesOf(file).offsetAt(position);
}
function rangeOf({ file, start, end }) {
    const lines = linesOf(file);
    return { start: lines.positionAt(start), end: lines.positionAt(end) };
}
function locationsOf(spans, uriOf) {
    return spans.flatMap((at) => {
        const uri = uriOf(at.file);
        return uri === undefined ? [] : [{ uri, range: rangeOf(at) }];
    });
}
function workspaceEditOf(edits, uriOf) {
    const changes = new Map();
    for (const { at, text } of edits)
        (0,collections/* addTo */.DN)(changes, uriOf(at.file), { range: rangeOf(at), newText: text });
    return { changes: Object.fromEntries(changes) };
}

// EXTERNAL MODULE: ./build/language/keywords.js
var keywords = __webpack_require__(4083);
// EXTERNAL MODULE: ./build/language/scanner.js
var scanner = __webpack_require__(25077);
// EXTERNAL MODULE: ./build/language/walk.js
var walk = __webpack_require__(8366);
;// CONCATENATED MODULE: ./build/lsp/completion/context.js



/** Undefined inside a comment or a number. */
function contextAt({ file: { text }, syntax }, offset) {
    const endOf = (lexeme) => lexeme.start + lexeme.text.length;
    const lexemes = [...(0,scanner/* scan */.S)(text)];
    const typed = lexemes.find((lexeme) => lexeme.kind !== 'symbol' && lexeme.start < offset && offset <= endOf(lexeme));
    const isQuoted = typed?.text.startsWith('"') ?? false;
    if (typed && typed.kind !== 'word' && !isQuoted)
        return undefined;
    const word = { start: typed?.start ?? offset, end: typed && typed.kind !== 'unclosed' ? endOf(typed) : offset };
    const parsedStarts = new Set(syntax.declarations.map(({ start }) => start));
    const startsDeclaration = ({ text: keyword, start }) => parsedStarts.has(start) ||
        (keywords/* DECLARATION_KEYWORDS */.y.includes(keyword) &&
            /^[\r\n]?$/.test(text.charAt(start - 1)) &&
            !syntax.declarations.some((declaration) => (0,walk/* touches */.yI)(declaration, start)));
    const tokens = lexemes.filter((lexeme) => lexeme.kind !== 'comment' && lexeme !== typed);
    const earlier = tokens.filter(({ start }) => start < word.start);
    const later = tokens.filter(({ start }) => start >= word.end);
    const before = earlier.slice(Math.max(0, earlier.findLastIndex(startsDeclaration)));
    const end = later.find(startsDeclaration)?.start ?? text.length;
    return {
        word,
        isQuoted,
        before,
        after: later.filter(({ start }) => start < end),
        declaration: { start: before[0]?.start ?? word.start, end },
    };
}

// EXTERNAL MODULE: ./node_modules/langium/lib/languages/generated/ast.js
var ast = __webpack_require__(77502);
// EXTERNAL MODULE: ./node_modules/langium/lib/utils/grammar-utils.js
var grammar_utils = __webpack_require__(9339);
// EXTERNAL MODULE: ./build/language/generated/grammar.js + 1 modules
var grammar = __webpack_require__(28932);
// EXTERNAL MODULE: ./build/language/parser.js + 1 modules
var parser = __webpack_require__(64053);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
;// CONCATENATED MODULE: ./build/lsp/completion/keywords.js
// Langium's own `findNextFeatures` loses its place after a repeated element, such as a union's second member.




const TERMINALS = { word: 'ID', number: 'NUMBER', string: 'STRING' };
/** The keywords that the grammar allows after some tokens. Each element is followed to all the places where it can end. */
function keywordsAfter(tokens) {
    const keywords = new Set();
    let depth = 0;
    const once = (element, starts) => {
        const past = (matches) => starts.flatMap((start) => (tokens[start] && matches(tokens[start]) ? [start + 1] : []));
        if (ast/* isKeyword */.wb(element)) {
            if (starts.includes(tokens.length) && /^[a-z]/.test(element.value))
                keywords.add(element.value);
            return past(({ text }) => text === element.value);
        }
        if (ast/* isAssignment */.wh(element))
            return follow(element.terminal, starts);
        if (ast/* isGroup */.IZ(element))
            return element.elements.reduce((ends, part) => follow(part, ends), starts);
        if (ast/* isAlternatives */.jp(element))
            return [...new Set(element.elements.flatMap((part) => follow(part, starts)))];
        if (!ast/* isRuleCall */.$g(element))
            return starts;
        const rule = element.rule.ref;
        // `Name` lists the reserved words only so that a parameter may be called `not`.
        if (rule.name === 'Name')
            return past(({ kind }) => kind === 'word' || kind === 'string');
        if (!ast/* isParserRule */.s7(rule))
            return past(({ kind, text }) => TERMINALS[kind] === rule.name && !parser/* RESERVED */.x.has(text));
        if (depth > limits/* LIMITS */.b.expandedDepth)
            return [];
        depth++;
        const ends = follow(rule.definition, starts);
        depth--;
        return ends;
    };
    const follow = (element, starts) => {
        const ends = new Set(grammar_utils/* isOptionalCardinality */.XW(element.cardinality) ? starts : []);
        for (let fresh = starts; fresh.length > 0;) {
            fresh = once(element, fresh).filter((end) => !ends.has(end));
            for (const end of fresh)
                ends.add(end);
            if (!grammar_utils/* isArrayCardinality */.qd(element.cardinality))
                break;
        }
        return [...ends];
    };
    follow(grammar_utils/* getEntryRule */.B3((0,grammar/* ContractsGrammar */.Z)()).definition, [0]);
    return [...keywords];
}

// EXTERNAL MODULE: ./build/language/lower/calls.js
var calls = __webpack_require__(8972);
// EXTERNAL MODULE: ./build/language/lower/symbols.js
var symbols = __webpack_require__(56304);
// EXTERNAL MODULE: ./build/language/lower/types.js
var types = __webpack_require__(76824);
// EXTERNAL MODULE: ./build/language/syntax.js
var language_syntax = __webpack_require__(73476);
;// CONCATENATED MODULE: ./build/lsp/declarations.js



const KINDS = {
    Tool: 'tool',
    Constraint: 'constraint',
    Capability: 'capability',
    TypeAlias: 'type',
    Scope: 'scope',
    DataClass: 'level',
    Policy: 'policy',
    Test: 'test',
    Field: 'field',
    CapabilityField: 'field',
    Variable: 'variable',
};
function declaredBy(node) {
    const inside = (outer) => (0,walk/* childrenOf */.LU)(outer)
        .flatMap(declaredBy)
        .toSorted((a, b) => a.extent.start - b.extent.start);
    const declare = (kind, name, children = []) => ({
        kind,
        name,
        extent: node,
        children,
    });
    switch (node.$type) {
        case 'Param':
            return [declare('parameter', node.field.name, inside(node.field))];
        case 'Scale':
            return node.levels.map((level) => declare('level', level));
        case 'PolicyRule':
            return [declare('rule', node.name ?? node.statement)];
        case 'Permission':
            return node.variable ? [declare('variable', node.variable)] : [];
        default:
            return isNamed(node) ? [declare(KINDS[node.$type], node.name, inside(node))] : inside(node);
    }
}
function isNamed(node) {
    return node.$type in KINDS;
}
/** Those at the top level, in the order of the text. One that does not parse is still there, by its name. */
const declarationsIn = (0,collections/* memoised */.QC)(({ declarations, broken }) => [
    ...declarations.flatMap(declaredBy),
    ...broken.flatMap(({ keyword, name }) => {
        const kind = symbols/* KINDS_BY_KEYWORD */.O.get(keyword);
        return kind ? [{ kind, name, extent: name, children: [] }] : [];
    }),
].toSorted((a, b) => a.name.start - b.name.start));
function flattened(declarations) {
    return declarations.flatMap((declaration) => [declaration, ...flattened(declaration.children)]);
}
const declarationsByStart = (0,collections/* memoised */.QC)((syntax) => new Map(flattened(declarationsIn(syntax)).map((declaration) => [declaration.name.start, declaration])));

// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
;// CONCATENATED MODULE: ./build/lsp/names.js






function keyOf({ file, start }) {
    return `${start} ${file.path}`;
}
function unitOf({ units }, { file }) {
    return units.find((unit) => unit.file === file);
}
function declarationOf(analysis, at) {
    return declarationsByStart(unitOf(analysis, at).syntax).get(at.start);
}
/** A scope names a tool's operation and parameter, but they meet only when the tool is called, not when it is lowered. */
function* usesByScopes(analysis, tool) {
    const enclosing = (at) => (0,walk/* nodesAt */.Pw)(unitOf(analysis, at).syntax.declarations, at.start);
    for (const { operation, variable, at } of tool.scopes.flat().flatMap(({ permissions }) => permissions)) {
        if (!tool.performs.includes(operation))
            continue;
        const clauses = enclosing(tool.at).find((node) => node.$type === 'Tool').clauses;
        if (!clauses.some((clause) => clause.$type === 'PerformsClause'))
            yield { at, target: tool.at };
        const param = tool.params.find(({ name }) => name === variable);
        const written = enclosing(at).find((node) => node.$type === 'Permission').variable;
        if (param && written)
            yield { at: { file: at.file, start: written.start, end: written.end }, target: param.at };
    }
}
/** One policy may be spread over several blocks. The later ones count as uses of the first. */
function* usesByPolicyBlocks({ units }) {
    const firsts = new Map();
    for (const { file, syntax } of units.filter((unit) => !unit.file.outside)) {
        for (const node of syntax.declarations) {
            if (node.$type !== 'Policy')
                continue;
            const at = { file, start: node.name.start, end: node.name.end };
            const target = firsts.get((0,language_syntax/* nameIn */.ZC)(node.name));
            if (target)
                yield { at, target };
            else
                firsts.set((0,language_syntax/* nameIn */.ZC)(node.name), at);
        }
    }
}
const cache = (0,collections/* memoised */.QC)((_uses) => ({}));
function usesByFile(analysis) {
    return (cache(analysis.uses).byFile ??= (0,collections/* groupBy */.$z)([
        // An infix member has no span of its own, and so no entry among the built-ins.
        ...analysis.uses.filter(({ at, target }) => typeof target !== 'string' || builtinDoc(target, (0,source/* textOf */.b6)(at))),
        ...usesByPolicyBlocks(analysis),
        ...analysis.project.tools.flatMap(({ contract }) => (contract ? [...usesByScopes(analysis, contract)] : [])),
    ], ({ at }) => at.file));
}
function usesIn(view) {
    return usesByFile(view).get(view.unit.file) ?? [];
}
/** What the name at the cursor stands for. A declaration's name stands for itself; a union's field, for several. */
function meaningsAt(view, offset) {
    const uses = usesIn(view).filter(({ at }) => (0,walk/* touches */.yI)(at, offset));
    if (uses.length > 0)
        return uses;
    const { file, syntax } = view.unit;
    const declared = [...declarationsByStart(syntax).values()].find(({ name }) => name.text && (0,walk/* touches */.yI)(name, offset));
    const at = declared && { file, start: declared.name.start, end: declared.name.end };
    return at ? [{ at, target: at }] : [];
}
/** From a tool's own name, it leads on to where the server defines the tool. */
function definitionsAt(view, offset) {
    const spans = meaningsAt(view, offset).flatMap(({ at, target }) => {
        if (typeof target === 'string')
            return [];
        const tool = at === target
            ? view.project.tools.find(({ contract }) => contract && keyOf(contract.at) === keyOf(at))
            : undefined;
        return [(tool?.declaration ?? tool?.definition)?.locate(['name']) ?? target];
    });
    return [...new Map(spans.map((at) => [keyOf(at), at])).values()];
}
/** Every name that is tied to the one at the cursor, and so would have to change with it. */
function referencesAt(view, offset, withDeclarations) {
    const [meaning] = meaningsAt(view, offset);
    if (!meaning)
        return [];
    const uses = [...usesByFile(view).values()].flat();
    const links = new Map();
    for (const { at, target } of uses) {
        if (typeof target !== 'string') {
            (0,collections/* addTo */.DN)(links, keyOf(at), target);
            (0,collections/* addTo */.DN)(links, keyOf(target), at);
        }
        else if (target === meaning.target && (0,source/* textOf */.b6)(at) === (0,source/* textOf */.b6)(meaning.at)) {
            (0,collections/* addTo */.DN)(links, keyOf(meaning.at), at);
        }
    }
    const found = new Map([[keyOf(meaning.at), meaning.at]]);
    for (const key of found.keys())
        for (const at of links.get(key) ?? [])
            found.set(keyOf(at), at);
    return [...found.values()]
        .filter((at) => withDeclarations || !declarationOf(view, at))
        .toSorted((a, b) => (0,collections/* compareText */.n6)(a.file.path, b.file.path) || a.start - b.start);
}

;// CONCATENATED MODULE: ./build/lsp/hover.js









const MOST_LINES = 15;
function hover(view, offset) {
    const [meaning] = meaningsAt(view, offset);
    if (meaning) {
        const { at, target } = meaning;
        const contents = typeof target === 'string'
            ? describeBuiltin(target, (0,language_syntax/* nameIn */.ZC)({ text: (0,source/* textOf */.b6)(at) }))
            : describeDeclaration(unitOf(view, target), declarationOf(view, target));
        return { contents, range: rangeOf(at) };
    }
    const { file, syntax } = view.unit;
    for (const { text, start } of (0,scanner/* scan */.S)(file.text)) {
        if (start > offset)
            break;
        const at = { file, start, end: start + text.length };
        const doc = (0,walk/* touches */.yI)(at, offset) && (0,walk/* isKeywordAt */.vL)(syntax.declarations, start) && KEYWORD_DOCS.get(text);
        if (doc)
            return { contents: markdown(text, doc), range: rangeOf(at) };
    }
    return null;
}
function describeBuiltin(kind, name) {
    return markdown(builtinSignature(kind, name), builtinDoc(kind, name));
}
/** The declaration as it is written, then its `///` comment. */
function describeDeclaration({ file, syntax }, { extent: { start, end } }) {
    const [indent] = /^[ \t]*/.exec((0,source/* textOf */.b6)((0,source/* lineAt */.mh)(file, start)));
    const lines = file.text.slice(start, end).split(/\r\n?|\n/);
    const shown = lines.slice(0, MOST_LINES).map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
    // A checked file must not make the editor show links or load images. Code spans stay as they are.
    const doc = syntax.docs
        .get(start)
        ?.replace(/(?<![`\\])`[^`\n<]+`(?!`)|[\\`<[\]]/g, (text) => (text.length > 1 ? text : `\\${text}`));
    return markdown([...shown, ...(lines.length > MOST_LINES ? ['…'] : [])].join('\n'), doc);
}
function markdown(source, prose) {
    const fence = '`'.repeat(Math.max(3, (0,wording/* longestBacktickRun */.Az)(source) + 1));
    return { kind: api.MarkupKind.Markdown, value: `${fence}contracts\n${source}\n${fence}${prose ? `\n\n${prose}` : ''}` };
}

;// CONCATENATED MODULE: ./build/lsp/kinds.js

const look = (symbol, item, token) => ({
    symbol,
    item,
    token,
});
const PROPERTY = look(api.SymbolKind.Field, api.CompletionItemKind.Field, api.SemanticTokenTypes.property);
const CONSTANT = look(api.SymbolKind.EnumMember, api.CompletionItemKind.EnumMember, api.SemanticTokenTypes.enumMember);
/** Each kind of name in the protocol's three vocabularies. */
const LOOKS = {
    tool: look(api.SymbolKind.Class, api.CompletionItemKind.Class, api.SemanticTokenTypes.class),
    parameter: look(api.SymbolKind.Property, api.CompletionItemKind.Property, api.SemanticTokenTypes.parameter),
    variable: look(api.SymbolKind.Variable, api.CompletionItemKind.Variable, api.SemanticTokenTypes.parameter),
    constraint: look(api.SymbolKind.Function, api.CompletionItemKind.Function, api.SemanticTokenTypes.function),
    type: look(api.SymbolKind.Struct, api.CompletionItemKind.Struct, api.SemanticTokenTypes.type),
    capability: look(api.SymbolKind.Module, api.CompletionItemKind.Module, api.SemanticTokenTypes.namespace),
    scope: look(api.SymbolKind.Interface, api.CompletionItemKind.Interface, api.SemanticTokenTypes.interface),
    policy: look(api.SymbolKind.Namespace, api.CompletionItemKind.Module, api.SemanticTokenTypes.namespace),
    rule: look(api.SymbolKind.Method, api.CompletionItemKind.Method, api.SemanticTokenTypes.method),
    test: look(api.SymbolKind.Event, api.CompletionItemKind.Event, api.SemanticTokenTypes.string),
    field: PROPERTY,
    member: PROPERTY,
    fact: PROPERTY,
    level: CONSTANT,
    effect: CONSTANT,
    subjects: CONSTANT,
};

;// CONCATENATED MODULE: ./build/lsp/completion/names.js











/** The names that the resolver would take at the cursor, less those that the type checker would then refuse. */
function namesFor(probe) {
    if (!probe.lookup)
        return [];
    const { site, candidates } = probe.lookup;
    const { nodes } = probe;
    const [, parent] = nodes;
    const isQualified = parent?.$type === 'Reference' && parent.parts.length > 1;
    const boundTo = typeBeingBound(nodes);
    const names = boundTo
        ? [...fittingConstraints(site, nodes, boundTo, candidates), ...(isQualified ? [] : ['sensitivity'])]
        : candidates.filter((name) => fitsPlace(site, nodes, name));
    // A capability's name may qualify a constraint or a field.
    const startsValue = parent?.$type === 'Use' && nodes.some(({ $type }) => $type === 'Constraint');
    const capabilities = startsValue
        ? [...site.lowering.symbols.visibleFrom(site.unit, ['capability'])].map(({ name }) => name)
        : [];
    return [...new Set([...names, ...capabilities])].map((name) => describe(probe, site, name));
}
/** After `@`, and in the braces that follow a parameter's type. */
function typeBeingBound([, parent, grandparent, outer]) {
    if (grandparent?.$type === 'Application' && parent?.$type === 'Reference' && outer?.$type === 'Type')
        return { ...outer, bindings: [] };
    return grandparent?.$type === 'Setting' && outer?.$type === 'Field' ? outer.type : undefined;
}
function calleeNamed(site, [placeholder, parent], text) {
    const qualifier = parent?.$type === 'Reference' ? parent.parts.slice(0, -1) : [];
    const name = { $type: 'Identifier', text, start: placeholder.start, end: placeholder.end };
    return site.attempt(() => (0,calls/* resolveCallee */.Td)(site, [...qualifier, name]));
}
function fittingConstraints(site, nodes, node, names) {
    const type = site.attempt(() => (0,types/* lowerType */.ge)(site, node));
    return names.filter((name) => {
        const callee = calleeNamed(site, nodes, name);
        const [valueType] = callee ? (0,calls/* paramTypesOf */.iN)(callee) : [];
        return type && callee && valueType && (0,types/* bind */.oI)(type, { callee, args: [], at: site.span(node) }, valueType);
    });
}
/** A constraint is a type if it has one argument. Tools enforce those with none, and parameters the others. */
function fitsPlace(site, nodes, name) {
    const [, , grandparent, outer] = nodes;
    const isType = grandparent?.$type === 'TypeTerm';
    const isEnforced = grandparent?.$type === 'Application' && outer?.$type === 'Statement';
    const callee = isType || isEnforced ? calleeNamed(site, nodes, name) : undefined;
    if (!callee)
        return true;
    const arity = (0,calls/* paramTypesOf */.iN)(callee).length;
    return isEnforced ? (outer.subjects.text === 'tools') === (arity === 0) : arity === 1;
}
/** The kinds of built-in that a name may be here, likeliest first: `path` is a type and a member, `name` a member and a fact. */
function builtinKinds([, parent, grandparent]) {
    if (parent?.$type === 'Step') {
        const isOfTool = grandparent?.$type === 'Chain' && grandparent.head.$type === 'Use' && grandparent.head.name.text === 'tool';
        return [isOfTool ? 'fact' : 'member'];
    }
    if (parent?.$type === 'Reference' || grandparent?.$type === 'Setting')
        return ['type', 'constraint'];
    return ['fact', 'constraint', 'effect', 'level', 'subjects', 'type'];
}
function describe(probe, site, name) {
    const { unit, nodes } = probe;
    const item = { label: name, insertText: (0,language_syntax/* spell */.lO)(name) };
    const around = declarationsIn(unit.syntax).filter(({ extent }) => (0,walk/* touches */.yI)(extent, nodes[0].start));
    const isMember = nodes[1]?.$type === 'Step';
    const builtin = builtinKinds(nodes).find((kind) => builtinDoc(kind, name));
    const [symbol] = site.lowering.symbols.lookUp(unit, [...symbols/* KINDS_BY_KEYWORD */.O.values()], name);
    const local = nodes[1]?.$type === 'Reference'
        ? undefined
        : flattened(around).find(({ kind, name: { text } }) => kind !== 'tool' && text !== undefined && (0,language_syntax/* nameIn */.ZC)({ text }) === name);
    // A project's own names shadow the built-in constraints, and nothing else that is built in.
    const isShadowed = builtin === 'constraint' ? symbol?.kind === 'constraint' : !isMember && local?.kind === 'variable';
    if (builtin && !isShadowed)
        return { ...item, kind: LOOKS[builtin].item, detail: 'built in', documentation: describeBuiltin(builtin, name) };
    const declaration = local ?? (symbol && declarationOf(probe, symbol.at));
    if (!declaration)
        return { ...item, kind: api.CompletionItemKind.Field };
    const documentation = describeDeclaration(local ? unit : unitOf(probe, symbol.at), declaration);
    return { ...item, kind: LOOKS[declaration.kind].item, detail: declaration.kind, documentation };
}

// EXTERNAL MODULE: ./build/language/lower/program.js + 7 modules
var program = __webpack_require__(18089);
// EXTERNAL MODULE: ./build/language/parse.js + 1 modules
var parse = __webpack_require__(98334);
;// CONCATENATED MODULE: ./build/lsp/completion/probe.js
// The resolver knows which names may stand where. So a name that nobody declares is put at the cursor, the
// declaration is finished off until it parses, and the resolver is asked what it would have accepted instead.




const PLACEHOLDER = '__being_typed__';
/** What a name can lack before its clause is whole. */
const FILLERS = ['', ': 0', ' {}', '.x', ', x', ' = 0'];
const CLOSERS = { '(': ')', '[': ']', '{': '}' };
function probe(view, context) {
    const { file } = view.unit;
    const { word, declaration } = context;
    const parses = (text) => (0,parse.parseContracts)({ path: file.path, text }).problems.length === 0;
    const head = file.text.slice(declaration.start, word.start) + PLACEHOLDER;
    const ending = endings(view.unit, context).find((text) => parses(head + text));
    if (ending === undefined)
        return undefined;
    const text = `${file.text.slice(0, declaration.start)}${head}${ending}\n${file.text.slice(declaration.end)}`;
    const probed = { path: file.path, text };
    const unit = { ...view.unit, file: probed, syntax: (0,parse.parseContracts)(probed, view.unit) };
    const units = view.units.map((other) => (other === view.unit ? unit : other));
    let lookup;
    (0,program.lowerProgram)(units, {
        unknown(site, name, candidates) {
            if (site.unit === unit && name.start === word.start)
                lookup ??= { site, candidates: [...new Set(candidates())] };
        },
    });
    return { units, unit, nodes: (0,walk/* nodesAt */.Pw)(unit.syntax.declarations, word.start), lookup };
}
/** Those that keep more of what follows the cursor come first: it may declare what the cursor needs. */
function endings({ file }, { word, before, declaration }) {
    const open = [];
    for (const token of before) {
        if (Object.hasOwn(CLOSERS, token.text))
            open.unshift(token);
        else if (Object.values(CLOSERS).includes(token.text))
            open.shift();
    }
    const closing = (brackets) => brackets.map(({ text }) => CLOSERS[text]).join('');
    const line = (0,source/* lineAt */.mh)(file, word.start);
    const rest = file.text.slice(word.end, declaration.end);
    const laterLines = file.text.slice(line.end, declaration.end);
    const tails = new Set([
        ` ${rest}`,
        closing(open.filter(({ start }) => start >= line.start)) + laterLines,
        closing(open),
        // The arguments of a constraint, whose body is yet to come.
        `${closing(open.slice(0, 1))} { true }${closing(open.slice(1))}`,
    ]);
    return [...tails].flatMap((tail) => FILLERS.map((filler) => filler + tail));
}

// EXTERNAL MODULE: ./build/generate/draft-contract.js
var draft_contract = __webpack_require__(17696);
// EXTERNAL MODULE: ./build/schemas/shape.js
var shape = __webpack_require__(12510);
// EXTERNAL MODULE: ./build/schemas/tool-shapes.js
var tool_shapes = __webpack_require__(26060);
;// CONCATENATED MODULE: ./build/lsp/completion/served.js








/** What the server has and the contracts lack, and the other places that take a tool's or a parameter's name. */
function servedFor(view, context, keywords, probe) {
    const { file, home } = view.unit;
    const { word, before } = context;
    const tools = view.project.tools.filter(({ server }) => server === home.server);
    // With nothing after the cursor, a whole draft is written out.
    const endsLine = file.text.slice(word.end, (0,source/* lineAt */.mh)(file, word.end).end).trim() === '';
    const [, parent, grandparent, outer] = probe?.nodes ?? [];
    const inTest = before[0]?.text === 'test' && !keywords.includes('policy');
    if (parent?.$type === 'PerformsClause' || (parent?.$type === 'Permission' && parent.operation.start === word.start))
        return operationsOf(view.project.tools).map((name) => ({
            label: name,
            insertText: (0,language_syntax/* spell */.lO)(name),
            kind: LOOKS.tool.item,
        }));
    if (parent?.$type === 'Entry' && outer?.$type === 'CallClaim' && grandparent?.$type === 'ObjectValue') {
        const given = grandparent.entries.map(({ key }) => (0,language_syntax/* nameIn */.ZC)(key));
        const tool = [...tools, ...view.project.tools].find(({ name }) => name === (0,language_syntax/* nameIn */.ZC)(outer.tool));
        return (tool?.contract?.params ?? [])
            .filter(({ name }) => !given.includes(name))
            .map(({ name }) => ({ label: name, insertText: (0,print/* printString */.Tz)(name), kind: LOOKS.parameter.item }));
    }
    if (inTest)
        return [];
    const offer = (kind, name, draft, isAfterKeyword) => {
        const keyword = kind === 'tool' ? 'tool ' : 'param ';
        const item = { kind: LOOKS[kind].item, detail: 'served, with no contract', documentation: markdown(draft) };
        if (isAfterKeyword)
            return [{ ...item, label: name, insertText: endsLine ? draft.slice(keyword.length) : (0,language_syntax/* spell */.lO)(name) }];
        return endsLine ? [{ ...item, label: keyword + name, insertText: draft }] : [];
    };
    const namesTool = parent?.$type === 'Tool';
    if (namesTool || keywords.includes('policy')) {
        return tools.flatMap(({ name, contract, definition }) => {
            const isFree = !contract || (contract.at.file === file && contract.at.start === word.start);
            return isFree && definition ? offer('tool', name, (0,draft_contract/* draftContract */.it)(definition).trimEnd(), namesTool) : [];
        });
    }
    const namesParam = parent?.$type === 'Field' && grandparent?.$type === 'Param';
    const definition = (namesParam || keywords.includes('param')) && toolBeingWritten(tools, before)?.definition;
    if (!definition)
        return [];
    const declared = [...declaredParams(before), ...declaredParams(context.after)];
    return (0,shape/* fieldsOfVariants */.jI)((0,tool_shapes/* inputShapeOf */.x)(definition).variants())
        .filter(({ name }) => !declared.some((token) => isSpelling(token, name)))
        .flatMap((served) => offer('parameter', served.name, (0,draft_contract/* draftParam */.J2)(definition, served), namesParam));
}
function operationsOf(tools) {
    return [...new Set(tools.flatMap(({ name, contract }) => (contract?.performs.length ? contract.performs : [name])))];
}
// These read tokens, since a tool with a half-typed clause has no tree.
function isSpelling({ text }, name) {
    return text === name || text === (0,print/* printString */.Tz)(name);
}
function toolBeingWritten(tools, [, token]) {
    return token && tools.find(({ name }) => isSpelling(token, name));
}
function declaredParams(tokens) {
    return tokens.filter((_, index) => ['param', 'parameter'].includes(tokens[index - 1]?.text ?? ''));
}

;// CONCATENATED MODULE: ./build/lsp/completion/complete.js









function complete(view, offset) {
    const context = contextAt(view.unit, offset);
    if (!context)
        return [];
    const { word, isQuoted, before } = context;
    const probed = probe(view, context);
    // A string is a name only where the grammar lets a name be quoted.
    if (isQuoted && probed?.nodes[0]?.$type !== 'Name')
        return [];
    const keywords = isQuoted ? [] : keywordsAfter(before);
    // To the grammar, `constraint` in a parameter's braces is a name like any other.
    const startsSetting = probed?.nodes[1]?.$type === 'Reference' && probed.nodes[2]?.$type === 'Setting';
    const items = [
        ...(probed ? namesFor(probed) : []),
        ...(startsSetting ? ['constraint'] : keywords).map(keywordItem),
        ...servedFor(view, context, keywords, probed),
    ];
    const { file } = view.unit;
    return items.map(({ insertText, ...item }) => ({
        ...item,
        ...(isQuoted && { filterText: `"${item.label}"` }),
        insertTextMode: api.InsertTextMode.asIs,
        textEdit: {
            range: rangeOf({ file, ...word }),
            newText: (insertText ?? item.label).replaceAll('\n', (0,source/* lineBreakOf */.n_)(file.text)),
        },
    }));
}
function keywordItem(label) {
    const value = KEYWORD_DOCS.get(label);
    return {
        label,
        kind: api.CompletionItemKind.Keyword,
        ...(value && { documentation: { kind: api.MarkupKind.Markdown, value } }),
    };
}

// EXTERNAL MODULE: ./build/generate/drafts.js
var drafts = __webpack_require__(93040);
// EXTERNAL MODULE: ./build/model/config.js
var config = __webpack_require__(69102);
;// CONCATENATED MODULE: ./build/lsp/diagnostics.js






const SOURCE = 'toolcharter';
const SEVERITIES = {
    error: api.DiagnosticSeverity.Error,
    warning: api.DiagnosticSeverity.Warning,
    notice: api.DiagnosticSeverity.Information,
};
const NOT_READ = {
    range: rangeOf((0,source/* startOfPath */.dG)('')),
    severity: api.DiagnosticSeverity.Information,
    source: SOURCE,
    message: '`toolcharter check` does not read this file, so only its syntax is checked',
};
/** By URI. */
function diagnosticsOf(view) {
    const diagnostics = new Map();
    const add = (at, diagnostic) => (0,collections/* addTo */.DN)(diagnostics, view.uriOf(at.file), diagnostic);
    for (const finding of view.findings) {
        for (const at of placesOf(finding))
            add(at, diagnosticOf(finding, at, view.uriOf));
    }
    const { failure } = view;
    if (failure)
        for (const at of placesOfFailure(view, failure))
            add(at, diagnosticOfFailure(failure, at));
    return diagnostics;
}
/**
 * Where `check` points. Drift that points at the server shows in the contract too, since that is where it is mended;
 * a finding in a file that the editor cannot open shows on the configuration that names the file.
 */
function placesOf({ rule, at, related = [] }) {
    if (at.file.outside)
        return [(0,source/* startOfPath */.dG)(config/* CONFIG_FILE */.g)];
    const inContracts = ({ file }) => file.path.endsWith('.contracts') && !file.outside;
    const echoes = rule.startsWith('drift/') && !inContracts(at) ? related.map((other) => other.at) : [];
    return [at, ...echoes.filter(inContracts)];
}
function diagnosticOf(finding, at, uriOf) {
    const { rule, severity, message, witness, because, help, related = [] } = finding;
    const isEcho = at !== finding.at && !finding.at.file.outside;
    const others = isEcho ? [{ at: finding.at, label: 'reported here' }] : related;
    const lines = [
        finding.at.file.outside ? `in ${(0,wording/* code */.aY)(finding.at.file.path)}: ${message}` : message,
        witness !== undefined && `for example: ${(0,wording/* code */.aY)(JSON.stringify(witness))}`,
        because !== undefined && `because: ${(0,wording/* visible */.RK)(because)}`,
        `help: ${help}`,
    ];
    return {
        range: rangeOf(at),
        // As a hint, so that the editor counts the finding once.
        severity: isEcho ? api.DiagnosticSeverity.Hint : SEVERITIES[severity],
        code: rule,
        source: SOURCE,
        message: lines.filter(Boolean).join('\n'),
        relatedInformation: others.flatMap((other) => locationsOf([other.at], uriOf).map((location) => ({ location, message: other.label }))),
    };
}
function placesOfFailure({ workspace, units }, { at }) {
    if (at && !at.file.outside)
        return [at];
    if (workspace.has(config/* CONFIG_FILE */.g))
        return [(0,source/* startOfPath */.dG)(config/* CONFIG_FILE */.g)];
    return units.filter(({ file }) => !file.outside).map(({ file }) => (0,source/* startOf */.GH)(file));
}
function diagnosticOfFailure({ message, help }, at) {
    return {
        range: rangeOf(at),
        severity: api.DiagnosticSeverity.Error,
        source: SOURCE,
        message: help === undefined ? message : `${message}\nhelp: ${help}`,
    };
}

// EXTERNAL MODULE: ./build/generate/draft-type.js
var draft_type = __webpack_require__(69942);
// EXTERNAL MODULE: ./build/model/type.js
var model_type = __webpack_require__(7716);
// EXTERNAL MODULE: ./build/rules/drift/differences.js
var differences = __webpack_require__(51636);
// EXTERNAL MODULE: ./build/rules/parameters.js
var parameters = __webpack_require__(85994);
;// CONCATENATED MODULE: ./build/lsp/fixes/parameters.js
// Edits that make a contract's parameters match the server's.












const KINDS_BY_RULE = new Map([
    ['drift/param', 'undeclared'],
    ['drift/optional', 'optional'],
    ['drift/nullable', 'nullable'],
]);
const insert = (file, offset, text) => ({
    at: { file, start: offset, end: offset },
    text,
});
function parameterFix(view, { rule, subject }) {
    const difference = (0,differences/* differencesOf */.g6)(view.project).find(({ kind, tool, name }) => kind === KINDS_BY_RULE.get(rule) &&
        tool.server === subject.server &&
        tool.name === subject.tool &&
        name === subject.param);
    if (!difference)
        return undefined;
    const name = (0,wording/* code */.aY)(difference.name);
    if (difference.kind === 'undeclared') {
        const edit = addField(view, difference, difference.name, difference.served);
        return edit && { title: `Add ${name} to the contract`, edits: [edit] };
    }
    const { file } = difference.field.at;
    const node = nodesRound(view, difference.field.at).find((around) => around.$type === 'Field');
    if (!node)
        return undefined;
    if (difference.kind === 'optional') {
        if (!node.optional)
            return { title: `Make ${name} optional`, edits: [insert(file, node.name.end, '?')] };
        return {
            title: `Make ${name} required`,
            edits: [removeSymbol(file, '?', { start: node.name.end, end: node.type.start })],
        };
    }
    if (difference.kind !== 'nullable')
        return undefined;
    const wanted = !(0,model_type/* isNullable */.wD)(difference.type);
    const edits = setNullable(file, node.type, listDepth(difference.field.type, difference.type), wanted);
    return edits && { title: wanted ? `Allow \`null\` in ${name}` : `Remove \`null\` from ${name}`, edits };
}
function nodesRound(view, at) {
    return (0,walk/* nodesAt */.Pw)(unitOf(view, at).syntax.declarations, at.start);
}
function removeSymbol(file, symbol, { start, end }) {
    const offset = start + [...(0,scanner/* scan */.S)(file.text.slice(start, end))].find(({ text }) => text === symbol).start;
    return { at: { file, start: offset, end: offset + 1 }, text: '' };
}
function holdsComment(at) {
    return [...(0,scanner/* scan */.S)((0,source/* textOf */.b6)(at))].some(({ kind }) => kind === 'comment');
}
function removeKeepingComments(at) {
    if (!holdsComment(at))
        return [{ at, text: '' }];
    return [...(0,scanner/* scan */.S)((0,source/* textOf */.b6)(at))]
        .filter(({ kind }) => kind !== 'comment')
        .map(({ start, text }) => ({
        at: { ...at, start: at.start + start, end: at.start + start + text.length },
        text: '',
    }));
}
function addField(view, { tool, contract, definition }, name, served) {
    const { parent } = (0,parameters/* parametersOf */.mC)(tool).find((parameter) => parameter.name === name && parameter.served?.name === served.name) ?? {};
    if (!parent) {
        const node = nodesRound(view, contract.at).find((around) => around.$type === 'Tool');
        const last = node.clauses.findLast(({ $type }) => $type === 'Param') ?? node.clauses.at(-1);
        return addEntry(contract.at.file, node, last, (0,draft_contract/* draftParam */.J2)(definition, served), '');
    }
    const sibling = parent.field && (0,model_type/* fieldsOf */.Pf)(parent.field.type).at(-1);
    const object = sibling && nodesRound(view, sibling.at).find((around) => around.$type === 'ObjectType');
    return object && addEntry(sibling.at.file, object, object.fields.at(-1), (0,print/* printField */.aQ)((0,draft_type/* draftField */.c)(served)), ',');
}
/** After an entry of a block, and after the comma and the comment on that entry's line. */
function addEntry(file, block, last, entry, separator) {
    const indentAt = (offset) => /^[ \t]*/.exec((0,source/* textOf */.b6)((0,source/* lineAt */.mh)(file, offset)))[0];
    const [outer, brace] = [indentAt(block.start), block.end - 1];
    const line = (0,source/* lineAt */.mh)(file, last?.end ?? brace);
    const rest = file.text.slice(last?.end ?? brace, line.end);
    if (last && /^\s*,?\s*(\/\/.*)?$/.test(rest)) {
        const indent = (0,source/* lineAt */.mh)(file, last.start).start > block.start ? indentAt(last.start) : outer + format/* INDENT */.B;
        return insert(file, line.end, `\n${indent}${entry}${rest.trimStart().startsWith(',') ? separator : ''}`);
    }
    if (last && separator)
        return insert(file, last.end, `${separator} ${entry}`);
    const start = file.text.slice(0, brace).trimEnd().length;
    return { at: { file, start, end: brace }, text: `\n${outer}${format/* INDENT */.B}${entry}\n${outer}` };
}
/** How many lists deep a part of a type lies. */
function listDepth(type, part) {
    const members = (0,model_type/* membersOf */.lS)(type);
    const elements = members.flatMap((member) => (member.kind === 'list' ? [member.element] : []));
    return members.includes((0,model_type/* membersOf */.lS)(part)[0]) || elements.length === 0 ? 0 : 1 + listDepth((0,model_type/* unionOf */.Z6)(elements), part);
}
function isNull({ literal, dimensions }) {
    return literal?.text === 'null' && dimensions.length === 0;
}
/** Undefined where the part is not written out here, but comes from a named type that others may share. */
function setNullable(file, { members }, depth, wanted) {
    if (depth === 0 && wanted)
        return [insert(file, members.at(-1).end, ' | null')];
    const index = depth === 0 ? members.findIndex(isNull) : -1;
    if (index >= 0 && members.length > 1) {
        const [start, end] = index > 0 ? [members[index - 1].end, members[index].end] : [members[0].start, members[1].start];
        return removeKeepingComments({ file, start, end });
    }
    for (const term of members) {
        const lists = term.dimensions.length;
        const [only, other] = term.group?.members.filter((member) => !isNull(member)) ?? [];
        if (!wanted &&
            lists === depth &&
            only &&
            !other &&
            term.group.bindings.length === 0 &&
            !holdsComment({ ...term, file })) {
            const text = (0,source/* textOf */.b6)({ ...only, file }) + '[]'.repeat(lists);
            return [{ at: { file, start: term.start, end: term.end }, text }];
        }
        const edits = term.group && lists <= depth && setNullable(file, term.group, depth - lists, wanted);
        if (edits)
            return edits;
        if (!wanted || lists < depth)
            continue;
        const brackets = [...(0,scanner/* scan */.S)(file.text.slice(term.start, term.end))].filter(({ text }) => text === '[');
        return [insert(file, term.start, '('), insert(file, term.start + brackets.at(-depth).start, ' | null)')];
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/lsp/fixes/quick-fixes.js









/** For the findings on the lines of a range. */
function quickFixes(view, range, mayCreateFiles) {
    const isInRange = (at) => {
        if (at.file.path !== view.path)
            return false;
        const { start, end } = rangeOf(at);
        return start.line <= range.end.line && range.start.line <= end.line;
    };
    // A missing contract has no place in a `.contracts` file, so it is offered between the declarations.
    const { unit } = view;
    const isBetweenDeclarations = unit && (0,walk/* nodesAt */.Pw)(unit.syntax.declarations, offsetIn(unit.file, range.start)).length === 0;
    return view.findings.flatMap((finding) => {
        const at = placesOf(finding).find(isInRange);
        const lacksContract = finding.rule === 'drift/no-contract';
        if (!at && !(lacksContract && isBetweenDeclarations && unit.home.server === finding.subject.server))
            return [];
        const action = (title, edit) => [
            { title, kind: api.CodeActionKind.QuickFix, diagnostics: at && [diagnosticOf(finding, at, view.uriOf)], edit },
        ];
        const fix = lacksContract ? contractFix(view, finding) : (replacementFix(finding) ?? parameterFix(view, finding));
        if (fix?.edits.every((edit) => !edit.at.file.outside)) {
            const edits = fix.edits.map((edit) => ({
                ...edit,
                text: edit.text.replaceAll('\n', (0,source/* lineBreakOf */.n_)(edit.at.file.text)),
            }));
            return action(fix.title, workspaceEditOf(edits, view.uriOf));
        }
        const draft = lacksContract &&
            mayCreateFiles &&
            (0,drafts/* draftsFor */.u)(view.project, view.workspace).find(({ server }) => server === finding.subject.server);
        if (!draft)
            return [];
        const uri = view.uriOf(draft);
        const edits = [{ range: rangeOf((0,source/* startOfPath */.dG)(draft.path)), newText: draft.text }];
        return action(`Create ${(0,wording/* code */.aY)(draft.path)} with ${(0,wording/* plural */.LS)(draft.tools, 'contract')}`, {
            documentChanges: [
                { kind: 'create', uri },
                { textDocument: { uri, version: null }, edits },
            ],
        });
    });
}
/** A suggested name, or the built-in that a weak guard should be. */
function replacementFix({ at, replacement }) {
    return replacement === undefined
        ? undefined
        : { title: `Replace with ${(0,wording/* code */.aY)(replacement)}`, edits: [{ at, text: replacement }] };
}
/** At the end of the file in hand, else of the server's first file with tools. A library must not gain one: it would be a library no more. */
function contractFix({ project, units, unit }, { subject }) {
    const { definition, name } = project.tools.find((tool) => tool.server === subject.server && tool.name === subject.tool);
    const withTools = new Set(project.program.contracts.get(subject.server)?.map(({ at }) => at.file));
    const hasOtherServers = project.servers.length > 1;
    const { file } = [...(unit ? [unit] : []), ...units.filter((other) => withTools.has(other.file))].find((other) => other.home.server === subject.server &&
        (withTools.has(other.file) || !hasOtherServers || other.syntax.declarations.length === 0)) ?? {};
    if (!file)
        return undefined;
    const kept = file.text.trimEnd().length;
    return {
        title: `Add a contract for ${(0,wording/* code */.aY)(name)}`,
        edits: [
            {
                at: { file, start: kept, end: file.text.length },
                text: `${kept > 0 ? '\n\n' : ''}${(0,draft_contract/* draftContract */.it)(definition)}`,
            },
        ],
    };
}

;// CONCATENATED MODULE: ./build/lsp/outline.js





function outline({ file, syntax }) {
    const symbolsOf = (declarations) => declarations
        .filter(({ kind }) => kind !== 'variable')
        .map(({ kind, name: { text, start, end }, extent, children }) => ({
        // Clients refuse a blank name.
        name: (0,wording/* visible */.RK)((0,wording/* oneLine */.TN)(text === undefined ? file.text.slice(start, end) : (0,language_syntax/* nameIn */.ZC)({ text }))) || '""',
        detail: kind,
        kind: LOOKS[kind].symbol,
        range: rangeOf({ file, start: extent.start, end: extent.end }),
        selectionRange: rangeOf({ file, start, end }),
        children: symbolsOf(children),
    }));
    return symbolsOf(declarationsIn(syntax));
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/vscode-uri/lib/esm/index.mjs
var esm = __webpack_require__(12865);
// EXTERNAL MODULE: ./build/workspace/memory.js
var memory = __webpack_require__(26507);
// EXTERNAL MODULE: ./build/engine/check.js + 11 modules
var check = __webpack_require__(46158);
// EXTERNAL MODULE: ./build/engine/judge.js
var judge = __webpack_require__(96576);
// EXTERNAL MODULE: ./build/engine/load.js + 3 modules
var load = __webpack_require__(1601);
// EXTERNAL MODULE: ./build/model/cannot-check.js
var cannot_check = __webpack_require__(32302);
;// CONCATENATED MODULE: ./build/lsp/analysis.js





async function analyse(workspace, options = {}) {
    let loaded;
    try {
        loaded = await analysis_load(workspace, options);
    }
    catch (failure) {
        if (!(failure instanceof cannot_check/* CannotCheck */.k_))
            throw failure;
        return {
            ...(await analyseSyntax(withoutConfig(workspace), { parseCache: options.parseCache })),
            workspace,
            failure,
        };
    }
    try {
        return { ...loaded, findings: (await (0,check.checkProject)(loaded.project)).findings };
    }
    catch (failure) {
        if (!(failure instanceof cannot_check/* CannotCheck */.k_))
            throw failure;
        return { ...loaded, findings: (await (0,judge/* judgeProject */.T1)(loaded.project)).findings, failure };
    }
}
/** Where the rest of the project is not known, only syntax errors are certain. Names still resolve as far as they can. */
async function analyseSyntax(workspace, options = {}) {
    const loaded = await analysis_load(workspace, options);
    const { findings } = await (0,judge/* judgeProject */.T1)(loaded.project, (0,judge/* gateOf */.Rv)(loaded.project), (id) => id === 'contract/syntax');
    return { ...loaded, findings };
}
async function analysis_load(workspace, options) {
    let units = [];
    const uses = [];
    const observer = {
        started: (all) => void (units = all),
        resolved: (at, target) => void uses.push({ at, target }),
    };
    const project = await (0,load/* loadProject */.g)(workspace, { ...options, observer });
    return { workspace, project, units, uses };
}
function withoutConfig(workspace) {
    return { ...workspace, has: (path) => ![config/* CONFIG_FILE */.g, 'toolcharter.yaml'].includes(path) && workspace.has(path) };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/workspace/disk.js
var disk = __webpack_require__(96701);
;// CONCATENATED MODULE: ./build/lsp/editor-workspace.js




/** A folder with no sign of being a project may be a home folder, so nothing below it is read. */
class FlatWorkspace extends disk.DiskWorkspace {
    list() {
        const entries = (0,external_node_fs_.readdirSync)(this.root, { withFileTypes: true });
        return entries.flatMap((entry) => (entry.isDirectory() ? [] : [entry.name])).toSorted();
    }
}
/** The disk at one time. It remembers what it was asked, and so can tell when an answer has changed. */
class DiskView {
    root;
    isFlat;
    #disk;
    #listed;
    #matches = new Map();
    #stamps = new Map();
    constructor(root, isFlat) {
        this.root = root;
        this.isFlat = isFlat;
        this.#disk = isFlat ? new FlatWorkspace(root) : new disk.DiskWorkspace(root);
        this.#listed = this.#disk.list();
    }
    list() {
        return this.#listed;
    }
    match(globs) {
        const key = JSON.stringify(globs);
        if (!this.#matches.has(key))
            this.#matches.set(key, this.#disk.match(globs));
        return this.#matches.get(key);
    }
    has(path) {
        this.#note(path);
        return this.#disk.has(path);
    }
    read(path, maxBytes) {
        this.#note(path);
        return this.#disk.read(path, maxBytes);
    }
    isStale() {
        const now = new DiskView(this.root, this.isFlat);
        const differ = (a, b) => a.join('\0') !== b.join('\0');
        return (differ(this.#listed, now.list()) ||
            [...this.#stamps].some(([path, stamp]) => stamp !== this.#stampOf(path)) ||
            [...this.#matches].some(([globs, paths]) => differ(paths, now.match(JSON.parse(globs)))));
    }
    #note(path) {
        if (!this.#stamps.has(path))
            this.#stamps.set(path, this.#stampOf(path));
    }
    #stampOf(path) {
        try {
            const { ino, size, ctimeMs } = (0,external_node_fs_.statSync)((0,external_node_path_.join)(this.root, path));
            return `${ino} ${size} ${ctimeMs}`;
        }
        catch {
            return 'missing';
        }
    }
}
/** Decoding drops one byte order mark. With this one put first, offsets match the editor's text whatever it starts with. */
function asEdited(path, text) {
    return [path, path.endsWith('.contracts') ? `\uFEFF${text}` : text];
}
/** The disk, with the editor's text in place of the files that are open. */
function overlay(disk, texts) {
    const open = new memory/* MemoryWorkspace */.N([...texts].map(([path, text]) => asEdited(path, text)));
    const withUnsaved = (saved, edited) => {
        const unsaved = edited.filter((path) => !disk.has(path));
        return unsaved.length === 0 ? saved : [...new Set([...saved, ...unsaved])].toSorted();
    };
    return {
        list: () => withUnsaved(disk.list(), open.list()),
        match: (globs) => withUnsaved(disk.match(globs), open.match(globs)),
        has: (path) => open.has(path) || disk.has(path),
        read: (path, maxBytes) => (open.has(path) ? open : disk).read(path, maxBytes),
    };
}

;// CONCATENATED MODULE: ./build/lsp/open-project.js





/** For the files of a folder: the nearest configuration, else the editor's folder, else the repository. */
function rootOf(start, editorFolders) {
    let editorFolder;
    for (let folder = start;; folder = (0,external_node_path_.dirname)(folder)) {
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, config/* CONFIG_FILE */.g)))
            return { folder, isFlat: false };
        editorFolder ??= editorFolders.find((candidate) => (0,external_node_path_.relative)(candidate, folder) === '');
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')))
            return { folder: editorFolder ?? folder, isFlat: false };
        if ((0,external_node_path_.dirname)(folder) === folder)
            return { folder: editorFolder ?? start, isFlat: editorFolder === undefined };
    }
}
/** One checked folder, analysed again only when something in it has changed. */
class OpenProject {
    root;
    openTexts;
    #parseCache = new Map();
    #snapshotCache = new Map();
    #definitionsCache = new Map();
    #disk;
    #analysis;
    constructor(root, 
    /** By absolute path. */
    openTexts) {
        this.root = root;
        this.openTexts = openTexts;
    }
    /** Undefined for a file that lies elsewhere. */
    pathOf(file) {
        const steps = (0,external_node_path_.relative)(this.root.folder, file).split(external_node_path_.sep);
        const isOutside = steps[0] === '..' || (0,external_node_path_.isAbsolute)(steps.join(external_node_path_.sep)) || (this.root.isFlat && steps.length > 1);
        return isOutside ? undefined : steps.join('/');
    }
    analysis() {
        return (this.#analysis ??= this.#analyse());
    }
    edited(file) {
        if (this.pathOf(file) === undefined)
            return;
        this.#analysis = undefined;
        if (!file.endsWith('.contracts'))
            this.#definitionsCache = new Map();
    }
    /** Whether anything that the analysis rests on has changed. */
    lookAtDisk() {
        try {
            if (this.#disk?.isStale() === false)
                return false;
        }
        catch {
            // The folder is gone or closed to us. The next analysis says so.
        }
        this.#disk = undefined;
        this.#analysis = undefined;
        this.#definitionsCache = new Map();
        return true;
    }
    async #analyse() {
        const texts = new Map();
        for (const [file, text] of this.openTexts()) {
            const path = this.pathOf(file);
            if (path !== undefined)
                texts.set(path, text);
        }
        this.#disk ??= new DiskView(this.root.folder, this.root.isFlat);
        return analyse(overlay(this.#disk, texts), {
            root: this.root.folder,
            parseCache: this.#parseCache,
            snapshotCache: this.#snapshotCache,
            definitionsCache: this.#definitionsCache,
        });
    }
}

;// CONCATENATED MODULE: ./build/lsp/projects.js






function fileOf(uri) {
    const { scheme, fsPath } = esm/* URI */.r.parse(uri);
    return scheme === 'file' ? fsPath : undefined;
}
function holdsContracts({ uri, languageId }) {
    return languageId === 'contracts' || uri.endsWith('.contracts');
}
const projects_keyOf = ({ folder, isFlat }) => `${isFlat} ${folder}`;
/** The projects of the editor's folders and open files. */
class Projects {
    documents;
    folders = [];
    #open = new Map();
    constructor(documents) {
        this.documents = documents;
    }
    /** Also forgets those that nothing open belongs to any more. */
    all() {
        const folders = [...this.folders, ...this.#openFiles().map(([file]) => (0,external_node_path_.dirname)(file))];
        const projects = new Set(folders.map((folder) => this.#projectOf(folder)));
        for (const [key, project] of this.#open)
            if (!projects.has(project))
                this.#open.delete(key);
        return [...projects];
    }
    edited(uri) {
        const file = fileOf(uri);
        if (file !== undefined)
            for (const project of this.#open.values())
                project.edited(file);
    }
    /** One project can lie inside another; a file belongs to the inner one. */
    owns(project, uri) {
        return projects_keyOf(rootOf((0,external_node_path_.dirname)(fileOf(uri)), this.folders)) === projects_keyOf(project.root);
    }
    async view(project) {
        // An open file keeps the client's own spelling of its URI.
        const uris = new Map(this.#openFiles().map(([file, { uri }]) => [project.pathOf(file), uri]));
        const uriOf = ({ path, outside }) => outside ? undefined : (uris.get(path) ?? esm/* URI */.r.file((0,external_node_path_.join)(project.root.folder, path)).toString());
        return { ...(await project.analysis()), uriOf };
    }
    async viewOfFile(uri) {
        const file = fileOf(uri);
        const document = this.documents.get(uri);
        const text = document && holdsContracts(document) ? document.getText() : undefined;
        const project = file === undefined ? undefined : this.#projectOf((0,external_node_path_.dirname)(file));
        // A project that cannot be analysed at all is reported with the diagnostics.
        const view = project && (await this.view(project).catch(() => undefined));
        if (view) {
            const path = project.pathOf(file);
            const unit = unitAt(view, path);
            if (unit || text === undefined)
                return { ...view, path, unit, isAlone: false };
        }
        if (text === undefined)
            return undefined;
        const path = 'alone.contracts';
        const analysis = await analyseSyntax(new memory/* MemoryWorkspace */.N([asEdited(path, text)]));
        const uriOf = ({ outside }) => (outside ? undefined : uri);
        return { ...analysis, uriOf, path, unit: unitAt(analysis, path), isAlone: true };
    }
    #openFiles() {
        return this.documents.all().flatMap((document) => {
            const file = fileOf(document.uri);
            return file === undefined ? [] : [[file, document]];
        });
    }
    #projectOf(folder) {
        const root = rootOf(folder, this.folders);
        const project = this.#open.get(projects_keyOf(root)) ??
            new OpenProject(root, () => this.#openFiles().map(([file, document]) => [file, document.getText()]));
        this.#open.set(projects_keyOf(root), project);
        return project;
    }
}
function unitAt({ units }, path) {
    return units.find(({ file }) => file.path === path && !file.outside);
}

;// CONCATENATED MODULE: ./build/lsp/publisher.js






/** Long enough for the edits that queued up during one analysis to arrive before the next. */
const GATHER_MS = 5;
const SHORTEST_POLL_MS = 1000;
/** Polling takes at most this share of the time, however large the folders. */
const POLL_SHARE = 0.02;
/** Keeps the editor's diagnostics in step with its text and with the disk. */
class Publisher {
    connection;
    documents;
    projects;
    #revision = 0;
    #timer;
    /** By normalised URI. */
    #published = new Map();
    #shown = new Set();
    constructor(connection, documents, projects) {
        this.connection = connection;
        this.documents = documents;
        this.projects = projects;
    }
    refresh() {
        this.#revision++;
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => {
            this.#publish().catch((error) => this.connection.console.error((0,cannot_check/* reasonOf */.A3)(error)));
        }, GATHER_MS);
    }
    lookAtDisk() {
        const changed = this.projects.all().filter((project) => project.lookAtDisk());
        if (changed.length > 0)
            this.refresh();
    }
    /** Not every client watches files, and none watches above its own folders. */
    poll(wait = SHORTEST_POLL_MS) {
        setTimeout(() => {
            const start = performance.now();
            this.lookAtDisk();
            this.poll(Math.max(SHORTEST_POLL_MS, (performance.now() - start) / POLL_SHARE));
        }, wait).unref();
    }
    async #publish() {
        const revision = this.#revision;
        const { byUri, messages, notes } = await this.#gather();
        if (revision !== this.#revision)
            return;
        const next = new Map();
        for (const [uri, diagnostics] of byUri) {
            next.set(esm/* URI */.r.parse(uri).toString(), { uri, version: this.documents.get(uri)?.version, diagnostics });
        }
        for (const [key, { uri }] of this.#published) {
            if (!next.has(key))
                void this.connection.sendDiagnostics({ uri, diagnostics: [] });
        }
        for (const [key, params] of next) {
            const isNew = JSON.stringify(params) !== JSON.stringify(this.#published.get(key));
            if (isNew)
                void this.connection.sendDiagnostics(params);
        }
        this.#published = next;
        for (const message of messages.filter((text) => !this.#shown.has(text)))
            void this.connection.sendNotification(api.ShowMessageNotification.type, { type: api.MessageType.Error, message });
        for (const note of notes.filter((text) => !this.#shown.has(text)))
            this.connection.console.warn(note);
        this.#shown = new Set([...messages, ...notes]);
    }
    async #gather() {
        const contracts = this.documents.all().filter(holdsContracts);
        const byUri = new Map(contracts.map(({ uri }) => [uri, []]));
        const [messages, notes] = [[], []];
        for (const project of this.projects.all()) {
            const about = `toolcharter cannot check ${(0,wording/* code */.aY)(project.root.folder)}`;
            try {
                const view = await this.projects.view(project);
                const found = diagnosticsOf(view);
                for (const [uri, diagnostics] of found)
                    if (this.projects.owns(project, uri))
                        byUri.set(uri, diagnostics);
                // With no file to point at, it is most likely a folder that has nothing to do with MCP.
                if (view.failure && found.size === 0)
                    notes.push(`${about}: ${view.failure.message}`);
            }
            catch (error) {
                messages.push(`${about}: ${(0,cannot_check/* reasonOf */.A3)(error)}`);
            }
        }
        for (const { uri } of contracts) {
            const view = await this.projects.viewOfFile(uri);
            if (view?.isAlone && view.unit)
                byUri.set(uri, [NOT_READ, ...(diagnosticsOf(view).get(uri) ?? [])]);
        }
        return { byUri, messages, notes };
    }
}

;// CONCATENATED MODULE: ./build/lsp/loose-ties.js
// Some names meet only at run time, or as text. Lowering does not see a rename that parts or joins them.



/** A place that may mean the renamed declaration: a field read from `json`, or a name that a policy compares. */
function looseUseOf(view, name, spans) {
    const kinds = new Set(spans.map((at) => declarationOf(view, at)?.kind));
    const isSubject = kinds.has('tool') || kinds.has('parameter') || kinds.has('field');
    const resolved = new Set(view.uses.map(({ at }) => keyOf(at)));
    for (const { file, syntax } of view.units.filter((unit) => !unit.file.outside)) {
        for (const declaration of syntax.declarations) {
            for (const node of (0,walk/* nodesIn */.vx)([declaration])) {
                const word = (kinds.has('field') && node.$type === 'Step' && node.name) ||
                    (isSubject && declaration.$type === 'Policy' && isString(node) && node);
                if (!word || (0,language_syntax/* nameIn */.ZC)(word) !== name)
                    continue;
                const at = { file, start: word.start, end: word.end };
                if (!resolved.has(keyOf(at)))
                    return at;
            }
        }
    }
    return undefined;
}
function isString(node) {
    return node.$type === 'Literal' && node.text.startsWith('"');
}
/** An `allows` line that would come to apply to a tool, were the tool given this name. */
function permissionGainedBy({ project }, spans, newName) {
    const renamed = new Set(spans.map(keyOf));
    return project.tools
        .flatMap(({ contract }) => contract && renamed.has(keyOf(contract.at)) && contract.performs.includes(contract.name)
        ? contract.scopes.flat()
        : [])
        .flatMap(({ permissions }) => permissions)
        .find(({ operation, at }) => operation === newName && !renamed.has(keyOf(at)))?.at;
}

;// CONCATENATED MODULE: ./build/lsp/rename.js












function refuse(reason) {
    throw new api.ResponseError(api.LSPErrorCodes.RequestFailed, reason);
}
function placeOf({ file, start }) {
    return (0,wording/* code */.aY)(`${file.path}:${(0,source/* positionAt */.t$)(file, start).line}`);
}
function prepareRename(view, offset) {
    const [meaning] = meaningsAt(view, offset);
    if (!meaning)
        return null;
    const placeholder = (0,language_syntax/* nameIn */.ZC)({ text: (0,source/* textOf */.b6)(meaning.at) });
    if (typeof meaning.target === 'string')
        refuse(`${(0,wording/* code */.aY)(placeholder)} is built in`);
    const spans = referencesAt(view, offset, true);
    const outside = spans.find(({ file }) => file.outside);
    if (outside)
        refuse(`${(0,wording/* code */.aY)(placeholder)} belongs to ${(0,wording/* code */.aY)(outside.file.path)}, which is outside this project`);
    if (spans.some((at) => declarationOf(view, at)?.name.text === undefined && (0,language_syntax/* nameIn */.ZC)({ text: (0,source/* textOf */.b6)(at) }) !== placeholder))
        refuse('this rule has no name of its own; give it one with `rule NAME:`');
    requireAllUsesSeen(view, placeholder, spans);
    const loose = looseUseOf(view, placeholder, spans);
    if (loose)
        refuse(`${(0,wording/* code */.aY)(placeholder)} may also be meant at ${placeOf(loose)}; change that first`);
    return { range: rangeOf(meaning.at), placeholder };
}
function rename(view, offset, newName) {
    if (!prepareRename(view, offset))
        return null;
    const spans = referencesAt(view, offset, true);
    const gained = permissionGainedBy(view, spans, newName);
    if (gained)
        refuse(`${(0,wording/* code */.aY)(newName)} would bring the tool under the permission at ${placeOf(gained)}`);
    const edits = spans.map((at) => ({
        at,
        text: (0,source/* textOf */.b6)(at).startsWith('"') ? (0,print/* printString */.Tz)(newName) : (0,language_syntax/* spell */.lO)(newName),
    }));
    requireSameMeaning(view, edits, newName);
    return workspaceEditOf(edits, view.uriOf);
}
/** An error can hide a use from the resolver, and the rename would then leave it behind. */
function requireAllUsesSeen(view, name, spans) {
    const { problems, contracts } = view.project.program;
    if (problems.length === 0)
        return;
    const seen = new Set([...spans, ...view.uses.map(({ at }) => at)].map(keyOf));
    const hasBrokenTool = (path) => [...contracts.values()].flat().some(({ broken, at }) => broken && at.file.path === path);
    for (const { file } of view.units) {
        if (!problems.some(({ at }) => at.file === file) && !hasBrokenTool(file.path))
            continue;
        for (const { text, start } of (0,scanner/* scan */.S)(file.text)) {
            const at = { file, start, end: start + text.length };
            if ((text !== name && text !== (0,print/* printString */.Tz)(name)) || seen.has(keyOf(at)) || declarationOf(view, at))
                continue;
            refuse(`${(0,wording/* code */.aY)(name)} may also be used at ${placeOf(at)}; correct the errors there first`);
        }
    }
}
/** Lowers the renamed text, to see that it has no new error and that every name still means what it did. */
function requireSameMeaning({ units, uses, project }, edits, newName) {
    const editsByFile = (0,collections/* groupBy */.$z)(edits, ({ at }) => at.file);
    const renamed = units.map((unit) => {
        const own = editsByFile.get(unit.file);
        if (!own)
            return unit;
        const text = own.reduceRight((all, { at, text: name }) => all.slice(0, at.start) + name + all.slice(at.end), unit.file.text);
        const file = { ...unit.file, text };
        return { ...unit, file, syntax: (0,parse.parseContracts)(file, unit) };
    });
    const moved = (span) => {
        const before = (editsByFile.get(span.file) ?? []).filter(({ at }) => at.start < span.start);
        return {
            ...span,
            start: before.reduce((start, { at, text }) => start + text.length - (0,source/* textOf */.b6)(at).length, span.start),
        };
    };
    const link = (at, target) => `${keyOf(at)}\0${typeof target === 'string' ? target : keyOf(target)}`;
    const links = new Set();
    const { problems } = (0,program.lowerProgram)(renamed, { resolved: (at, target) => void links.add(link(at, target)) });
    const known = new Set(project.program.problems.map(({ at }) => keyOf(moved(at))));
    const problem = problems.find(({ at }) => !known.has(keyOf(at)));
    if (problem)
        refuse(`${(0,wording/* code */.aY)(newName)} would cause an error at ${placeOf(problem.at)}: ${problem.message}`);
    const captured = uses.find(({ at, target }) => !links.has(link(moved(at), typeof target === 'string' ? target : moved(target))));
    if (captured)
        refuse(`${(0,wording/* code */.aY)(newName)} would change what ${(0,wording/* code */.aY)((0,source/* textOf */.b6)(captured.at))} means at ${placeOf(captured.at)}`);
}

;// CONCATENATED MODULE: ./build/lsp/semantic-tokens.js









const { comment, string, number, keyword } = api.SemanticTokenTypes;
const { declaration, defaultLibrary, documentation } = api.SemanticTokenModifiers;
const LEGEND = {
    tokenTypes: [...new Set([comment, string, number, keyword, ...Object.values(LOOKS).map(({ token }) => token)])],
    tokenModifiers: [declaration, defaultLibrary, documentation],
};
/** Comments and literals too, for editors that have no other grammar of the language. */
function semanticTokens(view) {
    const { file, syntax } = view.unit;
    const declared = declarationsByStart(syntax);
    const targets = new Map(usesIn(view).map(({ at, target }) => [at.start, target]));
    let next = 0;
    const styleOf = ({ kind, text, start }) => {
        if (kind === 'comment')
            return text.startsWith('///') ? [comment, documentation] : [comment];
        if (kind === 'unclosed')
            return [text.startsWith('"') ? string : comment];
        const own = declared.get(start);
        if (own?.name.text !== undefined)
            return [LOOKS[own.kind].token, declaration];
        const target = targets.get(start);
        if (typeof target === 'string')
            return [LOOKS[target].token, defaultLibrary];
        if (target)
            return [LOOKS[declarationOf(view, target).kind].token];
        if (kind !== 'word')
            return kind === 'symbol' ? undefined : [kind === 'string' ? string : number];
        while (next < syntax.declarations.length && syntax.declarations[next].end <= start)
            next++;
        const around = syntax.declarations[next];
        if (around && around.start <= start)
            return (0,walk/* isKeywordAt */.vL)([around], start) ? [keyword] : undefined;
        // In a declaration that does not parse, the first word of a line is the best guess.
        const startsLine = file.text.slice((0,source/* lineAt */.mh)(file, start).start, start).trim() === '';
        return startsLine && KEYWORD_DOCS.has(text) ? [keyword] : undefined;
    };
    const builder = new api.SemanticTokensBuilder();
    for (const lexeme of (0,scanner/* scan */.S)(file.text)) {
        const [type, modifier] = styleOf(lexeme) ?? [];
        if (!type)
            continue;
        const modifiers = modifier ? 1 << LEGEND.tokenModifiers.indexOf(modifier) : 0;
        // A token may not span lines.
        for (const { 0: text, index } of lexeme.text.matchAll(/[^\r\n]+/g)) {
            const { line, character } = rangeOf({ file, start: lexeme.start + index, end: lexeme.start + index }).start;
            builder.push(line, character, text.length, LEGEND.tokenTypes.indexOf(type), modifiers);
        }
    }
    return builder.build();
}

;// CONCATENATED MODULE: ./build/lsp/server.js














const CAPABILITIES = {
    textDocumentSync: { openClose: true, change: node_main.TextDocumentSyncKind.Incremental, save: true },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    completionProvider: { triggerCharacters: ['.', '@', '('] },
    hoverProvider: true,
    definitionProvider: true,
    referencesProvider: true,
    renameProvider: { prepareProvider: true },
    documentSymbolProvider: true,
    semanticTokensProvider: { legend: LEGEND, full: true },
    codeActionProvider: { codeActionKinds: [node_main.CodeActionKind.QuickFix] },
    documentFormattingProvider: true,
};
const WATCHED = '**/*.{contracts,json,snap,yml,js,jsx,mjs,cjs,ts,tsx,mts,cts,py}';
function serve() {
    const connection = (0,node_main.createConnection)(process.stdin, process.stdout);
    const documents = new node_main.TextDocuments(main/* TextDocument */.V);
    const projects = new Projects(documents);
    const publisher = new Publisher(connection, documents, projects);
    const foldersOf = (folders) => folders.flatMap(({ uri }) => fileOf(uri) ?? []);
    let client = {};
    connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
        client = capabilities;
        projects.folders = foldersOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
        return { capabilities: CAPABILITIES, serverInfo: { name: 'toolcharter', version: version/* VERSION */.x } };
    });
    connection.onInitialized(() => {
        if (client.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
            connection.client
                .register(node_main.DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: WATCHED }] })
                .catch(() => connection.console.warn('the editor does not watch files; changes on disk show a little later'));
        }
        if (client.workspace?.workspaceFolders) {
            connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
                const kept = projects.folders.filter((folder) => !foldersOf(removed).includes(folder));
                projects.folders = [...kept, ...foldersOf(added)];
                publisher.refresh();
            });
        }
        publisher.refresh();
        publisher.poll();
    });
    const edited = ({ document }) => {
        projects.edited(document.uri);
        publisher.refresh();
    };
    documents.onDidChangeContent(edited);
    documents.onDidClose(edited);
    documents.onDidSave(() => publisher.lookAtDisk());
    connection.onDidChangeWatchedFiles(() => publisher.lookAtDisk());
    connection.onCodeAction(async ({ textDocument, range }) => {
        const view = await projects.viewOfFile(textDocument.uri);
        const mayCreateFiles = client.workspace?.workspaceEdit?.resourceOperations?.includes('create') ?? false;
        return view ? quickFixes(view, range, mayCreateFiles) : [];
    });
    answerForContracts(connection, projects);
    documents.listen(connection);
    connection.listen();
}
function answerForContracts(connection, projects) {
    const inFile = (answer) => async (params) => {
        const view = await projects.viewOfFile(params.textDocument.uri);
        return view?.unit ? answer({ ...view, unit: view.unit }, params) : null;
    };
    const atCursor = (answer) => inFile((view, params) => answer(view, offsetIn(view.unit.file, params.position), params));
    connection.onCompletion(atCursor(complete));
    connection.onHover(atCursor(hover));
    connection.onDefinition(atCursor((view, offset) => locationsOf(definitionsAt(view, offset), view.uriOf)));
    connection.onReferences(atCursor((view, offset, { context }) => locationsOf(referencesAt(view, offset, context.includeDeclaration), view.uriOf)));
    connection.onPrepareRename(atCursor(prepareRename));
    connection.onRenameRequest(atCursor((view, offset, { newName }) => rename(view, offset, newName)));
    connection.onDocumentSymbol(inFile(({ unit }) => outline(unit)));
    const tokens = inFile(semanticTokens);
    connection.languages.semanticTokens.on(async (params) => (await tokens(params)) ?? { data: [] });
    connection.onDocumentFormatting(inFile(({ unit: { file, syntax } }) => {
        const newText = (0,format/* formatContracts */.b)(file.text, syntax) ?? file.text;
        return newText === file.text ? [] : [{ range: rangeOf({ file, start: 0, end: file.text.length }), newText }];
    }));
}


/***/ }),

/***/ 26507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ MemoryWorkspace)
/* harmony export */ });
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65429);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31039);


class MemoryWorkspace {
    #files;
    constructor(files) {
        this.#files = new Map(files);
    }
    list() {
        return [...this.#files.keys()].toSorted();
    }
    match(globs) {
        return this.list().filter((0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .fU)(globs));
    }
    has(path) {
        return this.#files.has(path);
    }
    read(path, maxBytes) {
        const content = this.#files.get(path);
        if (content === undefined)
            throw new Error('it does not exist');
        const bytes = typeof content === 'string' ? Buffer.from(content) : content;
        if (bytes.length > maxBytes)
            throw new _workspace_js__WEBPACK_IMPORTED_MODULE_0__/* .TooLarge */ .MF();
        return bytes;
    }
}


/***/ })

};
