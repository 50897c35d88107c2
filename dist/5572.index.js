export const id = 5572;
export const ids = [5572,6701];
export const modules = {

/***/ 48714:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   format: () => (/* binding */ format)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _language_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23852);
/* harmony import */ var _language_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98334);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32302);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69688);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33589);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56566);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(63299);
/* harmony import */ var _workspace_config_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5922);
/* harmony import */ var _workspace_discovery_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3056);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(96701);
/* harmony import */ var _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(31039);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(38288);














async function format(folder, { check = false }) {
    const workspace = new _workspace_disk_js__WEBPACK_IMPORTED_MODULE_11__.DiskWorkspace(folder);
    const { files } = (0,_workspace_discovery_js__WEBPACK_IMPORTED_MODULE_10__/* .discover */ .k4)(workspace, await (0,_workspace_config_js__WEBPACK_IMPORTED_MODULE_9__/* .readConfig */ .X)(workspace));
    const paths = new Set(files.filter(({ kind }) => kind === 'contracts').map(({ path }) => path));
    if (paths.size === 0)
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotCheck */ .k_('no `.contracts` file was found', '`toolcharter init` drafts them');
    let changed = 0;
    let skipped = 0;
    for (const path of paths) {
        const texts = layOut(workspace, path);
        if (!texts)
            skipped++;
        if (!texts || texts.after === texts.before)
            continue;
        if (!check)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace.root, path), texts.after);
        process.stdout.write((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_8__.inertInLogs)(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .visible */ .RK)(path)}\n`));
        changed++;
    }
    const outcome = check ? 'would change' : 'changed';
    (0,_output_js__WEBPACK_IMPORTED_MODULE_13__/* .printNote */ .cN)(`${changed} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .plural */ .LS)(paths.size, 'file')} ${outcome}${skipped > 0 ? `; ${skipped} left alone` : ''}`);
    process.exitCode = skipped > 0 || (check && changed > 0) ? _output_js__WEBPACK_IMPORTED_MODULE_13__/* .EXIT */ .dc.findings : _output_js__WEBPACK_IMPORTED_MODULE_13__/* .EXIT */ .dc.passed;
}
/** Undefined, once it has said why, for a file that cannot be formatted. */
function layOut(workspace, path) {
    const file = (0,_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_12__/* .readSource */ .o$)(workspace, path, _model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.contractsFileBytes);
    if ((0,_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_12__/* .isProblem */ .AN)(file)) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_13__/* .printError */ .yJ)(file.message, file.help);
        return undefined;
    }
    // Decoding dropped the byte order mark, which the file keeps.
    const before = Buffer.from(workspace.read(path, _model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.contractsFileBytes)).toString();
    const syntax = (0,_language_parse_js__WEBPACK_IMPORTED_MODULE_3__.parseContracts)({ path, text: before });
    const after = (0,_language_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatContracts */ .b)(before, syntax);
    if (after !== undefined)
        return { before, after };
    const { at, message, help } = syntax.problems[0];
    const { line, column } = (0,_model_source_js__WEBPACK_IMPORTED_MODULE_6__/* .positionAt */ .t$)(file, Math.max(0, at.start - (before.length - file.text.length)));
    (0,_output_js__WEBPACK_IMPORTED_MODULE_13__/* .printError */ .yJ)(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(`${path}:${line}:${column}`)}: ${message}`, help);
    return undefined;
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

/***/ 84926:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ isSpaced)
/* harmony export */ });
/** Words that an operand follows. After any other word, a bracket opens its arguments or makes a list type. */
const OPERATORS = new Set([
    'not',
    'and',
    'or',
    'in',
    'contains',
    'starts_with',
    'with',
    'require',
    'where',
    'between',
    'returns',
]);
/** Whether a space goes before a token. It depends on the tokens alone, which hold no comments. */
function isSpaced(tokens, index) {
    const previous = tokens[index - 1];
    const { text } = tokens[index];
    if (!previous || ['(', '[', '.'].includes(previous.text))
        return false;
    if ([')', ']', '.', ',', ':', '?'].includes(text))
        return false;
    if (text === '}')
        return previous.text !== '{';
    if (text !== '(' && text !== '[')
        return true;
    if (previous.kind === 'symbol')
        return !')]}'.includes(previous.text);
    return OPERATORS.has(previous.text) && tokens[index - 2]?.text !== '.';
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

/***/ 69102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ loginOf),
/* harmony export */   g: () => (/* binding */ CONFIG_FILE)
/* harmony export */ });
const CONFIG_FILE = 'toolcharter.yml';
/** GitHub's logins ignore case, and people write them with `@`. */
function loginOf(name) {
    return name.trim().replace(/^@/, '').toLowerCase();
}


/***/ }),

/***/ 79834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   bn: () => (/* binding */ factsReadBy),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   im: () => (/* binding */ reachableFrom)
/* harmony export */ });
function nameOf(callee) {
    return typeof callee === 'string' ? callee : callee.name;
}
function callOf(callee, args) {
    return typeof callee === 'string'
        ? { kind: 'builtin', name: callee, args }
        : { kind: 'call', constraint: callee, args };
}
function literal(value) {
    return { kind: 'literal', value };
}
/** The parts written inside an expression; the body of a called constraint is not among them. */
function partsOf(expression) {
    switch (expression.kind) {
        case 'list':
            return expression.items;
        case 'and':
        case 'or':
            return expression.operands;
        case 'not':
            return [expression.operand];
        case 'compare':
        case 'rank':
            return [expression.left, expression.right];
        case 'member':
            return [expression.target, ...expression.args];
        case 'property':
        case 'conforms':
            return [expression.target];
        case 'builtin':
        case 'call':
        case 'fact':
            return expression.args;
        case 'any':
            return [expression.condition];
        default:
            return [];
    }
}
/** Every part of an expression and of the constraints that it calls, each once. */
function reachableFrom(...roots) {
    const reached = new Set(roots);
    for (const expression of reached) {
        for (const part of partsOf(expression))
            reached.add(part);
        if (expression.kind === 'call')
            reached.add(expression.constraint.body);
    }
    return reached;
}
function factsReadBy(...roots) {
    return new Set([...reachableFrom(...roots)].flatMap((part) => (part.kind === 'fact' ? [part.name] : [])));
}


/***/ }),

/***/ 36939:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ fileProblem)
/* harmony export */ });
/** A problem with a file as a whole, or with a part of it that is no tool. */
function fileProblem(rule, at, message, help) {
    return { rule, subject: { file: at.file.path }, key: message, at, message, help };
}


/***/ }),

/***/ 69688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
const MEGABYTE = 1024 * 1024;
/** Input past one of these is refused by name. docs/security.md lists them. */
const LIMITS = {
    contractsFileBytes: 8 * MEGABYTE,
    snapshotBytes: 32 * MEGABYTE,
    snapshotPages: 10_000,
    configBytes: MEGABYTE,
    /** In one glob of the configuration, where each can multiply the work of a match. */
    globWildcards: 5,
    /** Of the TypeScript evaluator: for all of a server's code, for one file or entry point, and for one handler. */
    stepsPerServer: 8_000_000,
    stepsPerEntry: 2_000_000,
    stepsPerHandler: 200_000,
    /** Of a source file that is parsed, and of one that is searched for a mention of MCP. */
    sourceFileBytes: 8 * MEGABYTE,
    searchedFileBytes: 128 * MEGABYTE,
    jsonContractBytes: 256 * 1024,
    jsonContractSchemaBytes: 128 * 1024,
    jsonContractExamples: 50,
    /** Of a line that `guard` relays, and of a file that `build` or `verify` reads back. */
    messageBytes: 64 * MEGABYTE,
    builtFileBytes: 256 * MEGABYTE,
    /** Of processor time, for judging one value by one JSON Schema: for a small value, and for the largest. */
    validationSeconds: 1,
    largeValidationSeconds: 8,
    /** Of the Python evaluator: for one server, more for each character that it reads, and for following one handler. */
    pythonSteps: 1_000_000,
    pythonStepsPerCharacter: 2,
    pythonHandlerSteps: 100_000,
    pythonDepth: 400,
    pythonStringLength: 1_000_000,
    jsonDepth: 128,
    jsonValues: 1_500_000,
    /** The kinds of value that one schema's `anyOf`, `oneOf` and `allOf` multiply out to. */
    schemaVariants: 10_000,
    bracketDepth: 32,
    tokensPerDeclaration: 100_000,
    problemsPerFile: 100,
    /** Of an expression or a type, once every name in it is expanded. */
    expandedSize: 50_000,
    expandedDepth: 200,
    /** Summed over all uses of named types and scopes. */
    expandedPerFile: 3_000_000,
    scopeChoices: 256,
    /** In UTF-16 units, of a value that an SQL constraint judges. */
    sqlLength: 100_000,
    /** Of its parse tree. The parser's own limit differs from one version of Node to the next. */
    sqlDepth: 1000,
    /** Of one tool, nested fields included, once `$ref`s are expanded. */
    parametersPerTool: 10_000,
};


/***/ }),

/***/ 64505:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OC: () => (/* binding */ printType),
/* harmony export */   To: () => (/* binding */ printName),
/* harmony export */   Tz: () => (/* binding */ printString),
/* harmony export */   W9: () => (/* binding */ printExpression),
/* harmony export */   aQ: () => (/* binding */ printField),
/* harmony export */   r3: () => (/* binding */ printBinding)
/* harmony export */ });
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79834);

/** A name as the language writes it: quoted unless it is an identifier. */
function printName(name) {
    return /^[A-Za-z_][A-Za-z0-9_]*$/.test(name) ? name : printString(name);
}
/** A string literal in which every character can be seen. */
function printString(text) {
    return JSON.stringify(text).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu, (character) => character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`));
}
function printField({ name, optional, type }) {
    return `${printName(name)}${optional ? '?' : ''}: ${printType(type)}`;
}
/** The type's shape, without its constraints. */
function printType(type) {
    switch (type.kind) {
        case 'string':
            return type.meaning ?? 'string';
        case 'json':
            return type.contract === undefined ? 'json' : `json(${printString(type.contract)})`;
        case 'literal':
            return typeof type.value === 'string' ? printString(type.value) : String(type.value);
        case 'list':
            return type.element.kind === 'union' ? `(${printType(type.element)})[]` : `${printType(type.element)}[]`;
        case 'object':
            return type.fields.length === 0 ? '{}' : `{ ${type.fields.map(printField).join(', ')} }`;
        case 'union':
            return type.members.map(printType).join(' | ');
        default:
            return type.kind;
    }
}
function printBinding({ callee, args }) {
    return printCall((0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(callee), args);
}
function printCall(name, args) {
    return args.length === 0 ? name : `${name}(${args.map(printExpression).join(', ')})`;
}
const LOOSENESS = { or: 4, and: 3, not: 2, compare: 1, rank: 1 };
function printExpression(expression) {
    const inner = (part) => (LOOSENESS[part.kind] ?? -1) >= (LOOSENESS[expression.kind] ?? 0)
        ? `(${printExpression(part)})`
        : printExpression(part);
    switch (expression.kind) {
        case 'literal':
            return typeof expression.value === 'string' ? printString(expression.value) : String(expression.value);
        case 'list':
            return `[${expression.items.map(printExpression).join(', ')}]`;
        case 'level':
            return expression.level.name;
        case 'variable':
            return expression.name;
        case 'field':
            return `${expression.capability}.${expression.name}`;
        case 'and':
        case 'or':
            return expression.operands.map(inner).join(` ${expression.kind} `);
        case 'not':
            return `not ${inner(expression.operand)}`;
        case 'compare':
        case 'rank':
            return `${inner(expression.left)} ${expression.operator} ${inner(expression.right)}`;
        case 'member':
            if (expression.member === 'path.normal')
                return inner(expression.target);
            return `${inner(expression.target)}.${printCall(expression.member.replace(/^\w+\./, ''), expression.args)}`;
        case 'property':
            return `${inner(expression.target)}.${printName(expression.name)}`;
        case 'builtin':
            return printCall(expression.name, expression.args);
        case 'call':
            return printCall(expression.constraint.name, expression.args);
        case 'conforms':
            return `${inner(expression.target)}: ${printType(expression.type)}`;
        case 'fact': {
            const [first, ...rest] = expression.args;
            if (expression.name === 'user' && first?.kind === 'literal')
                return printCall(`user.${first.value}`, rest);
            return printCall(expression.name, expression.args);
        }
        case 'any':
            return printCall(`any_${expression.over}`, [expression.condition]);
    }
}


/***/ }),

/***/ 5922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ readConfig)
/* harmony export */ });
/* unused harmony export DEFAULT_CONFIG */
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32302);
/* harmony import */ var _model_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69102);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33589);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31039);





const DEFAULT_CONFIG = {
    policies: ['recommended'],
    servers: undefined,
    jsonContracts: [],
    ignore: [],
    rules: new Map(),
    approvers: [],
    waivers: [],
    locate: () => (0,_model_source_js__WEBPACK_IMPORTED_MODULE_2__/* .startOfPath */ .dG)(_model_config_js__WEBPACK_IMPORTED_MODULE_4__/* .CONFIG_FILE */ .g),
};
async function readConfig(workspace) {
    if (workspace.has('toolcharter.yaml')) {
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotCheck */ .k_('`toolcharter.yaml` is not read', `rename it to \`${_model_config_js__WEBPACK_IMPORTED_MODULE_4__/* .CONFIG_FILE */ .g}\``);
    }
    if (!workspace.has(_model_config_js__WEBPACK_IMPORTED_MODULE_4__/* .CONFIG_FILE */ .g))
        return DEFAULT_CONFIG;
    const file = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .readSource */ .o$)(workspace, _model_config_js__WEBPACK_IMPORTED_MODULE_4__/* .CONFIG_FILE */ .g, _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.configBytes);
    if ((0,_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .isProblem */ .AN)(file))
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotCheck */ .k_(file.message, file.help);
    const { parseConfig } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8752)]).then(__webpack_require__.bind(__webpack_require__, 28752));
    return parseConfig(file, DEFAULT_CONFIG);
}


/***/ }),

/***/ 3056:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QX: () => (/* binding */ SNAPSHOT_FILE),
/* harmony export */   U6: () => (/* binding */ isInSkippedFolder),
/* harmony export */   k4: () => (/* binding */ discover),
/* harmony export */   ub: () => (/* binding */ isPackageManifest)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65429);


const SNAPSHOT_FILE = 'mcp-tools.json';
const SERVER_MARKER = /(^|\/)(mcp-tools\.json|package\.json|deno\.jsonc?|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|composer\.json|Gemfile|[^/]+\.csproj)$/;
const SKIPPED_FOLDER = /(^|\/)(node_modules|fixtures|__fixtures__|testdata)\//;
const NOT_TOOL_SOURCE = /(^|\/)(tests?|__tests__|__mocks__|e2e|evals|(unit|integration|e2e|smoke|eval|accuracy)-tests|dist|build|out|coverage|\.?venv|site-packages)\/|\.(test|spec|d|min)\.[cm]?[jt]sx?$|(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$/;
function isPackageManifest(path) {
    return SERVER_MARKER.test(path) && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) !== SNAPSHOT_FILE;
}
function isInSkippedFolder(path) {
    return SKIPPED_FOLDER.test(path);
}
function kindOf(path, jsonFolders) {
    if (path.endsWith('.contracts'))
        return 'contracts';
    if (/(^|\/)(mcp-tools\.json|__toolsnaps__\/[^/]+\.snap)$/.test(path))
        return 'snapshot';
    if (path.endsWith('.json')) {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder) === 'json-contracts' || jsonFolders.has(folder) ? 'json-contract' : undefined;
    }
    return /\.([cm]?[jt]s|[jt]sx|py)$/.test(path) && !NOT_TOOL_SOURCE.test(path) ? 'source' : undefined;
}
/** `policyPaths` are read wherever they lie. */
function discover(workspace, config, policyPaths = []) {
    const paths = workspace.list();
    const serverOf = serverFinder(paths);
    const jsonFolders = new Set(config.jsonContracts.map(_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .cleanPath */ .ts));
    const listed = [...listedFiles(workspace, config)];
    const listedPaths = new Set(listed.map(({ path }) => path));
    const files = [...listed];
    const byFolder = [];
    for (const path of new Set([...paths, ...policyPaths])) {
        const kind = listedPaths.has(path) ? undefined : kindOf(path, jsonFolders);
        if (kind === undefined)
            continue;
        if (!isInSkippedFolder(path) || policyPaths.includes(path))
            files.push({ path, kind, server: serverOf(path), listed: false });
        else if (kind !== 'source')
            byFolder.push(path);
    }
    const isIgnored = (0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .fU)(config.ignore);
    return {
        files: files.filter(({ path }) => !isIgnored(path)).toSorted((a, b) => (a.path < b.path ? -1 : 1)),
        passedOver: { byFolder, byIgnore: files.map(({ path }) => path).filter(isIgnored) },
    };
}
function* listedFiles(workspace, config) {
    for (const [server, { contracts = [], snapshot, source = [] }] of config.servers ?? []) {
        for (const path of workspace.match(contracts)) {
            if (path.endsWith('.contracts'))
                yield { path, kind: 'contracts', server, listed: true };
        }
        for (const path of workspace.match(source)) {
            if (/\.([cm]?[jt]s|[jt]sx|py)$/.test(path))
                yield { path, kind: 'source', server, listed: true };
        }
        // Listed even if it is missing, so that reading it reports that.
        if (snapshot !== undefined)
            yield { path: (0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .cleanPath */ .ts)(snapshot), kind: 'snapshot', server, listed: true };
    }
    for (const folder of config.jsonContracts.map(_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .cleanPath */ .ts)) {
        for (const path of workspace.match([folder])) {
            if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) !== folder || !path.endsWith('.json'))
                continue;
            yield { path, kind: 'json-contract', server: '.', listed: true };
        }
    }
}
function serverFinder(paths) {
    const roots = new Set(paths.filter((path) => SERVER_MARKER.test(path)).map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
    return (path) => {
        let folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
        while (folder !== '.' && !roots.has(folder))
            folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);
        return folder;
    };
}


/***/ }),

/***/ 96701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DiskWorkspace: () => (/* binding */ DiskWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32302);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56566);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82090);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65429);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31039);







class DiskWorkspace {
    root;
    #files;
    #checkout;
    constructor(folder) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder, { throwIfNoEntry: false })?.isDirectory()) {
            throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(folder)} is not a folder`);
        }
        this.root = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
    }
    list() {
        return (this.#files ??= (this.#listedByGit() ?? this.#walk('')).toSorted());
    }
    match(globs) {
        const candidates = globs.map(_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .globBase */ .EI).flatMap((base) => {
            const entry = this.#entry(base);
            if (!entry)
                return [];
            return entry.isDirectory() ? this.#walk(base === '.' ? '' : base) : [base];
        });
        return [...new Set(candidates)].filter((0,_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .globMatcher */ .fU)(globs)).toSorted();
    }
    has(path) {
        return this.#entry(path)?.isDirectory() === false;
    }
    read(path, maxBytes) {
        const real = withPlainError(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path)));
        if (!isInside(this.root, real) && !isInside(this.#checkoutRoot(), real)) {
            throw new Error('it is a symbolic link that leaves the checkout');
        }
        const entry = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(real);
        if (!entry.isFile())
            throw new Error('it is not a plain file');
        if (entry.size > maxBytes)
            throw new _workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .TooLarge */ .MF();
        return withPlainError(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(real));
    }
    #entry(path) {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path), { throwIfNoEntry: false });
        }
        catch {
            // A parent that is a file, or a name that is too long: either way, no such entry.
            return undefined;
        }
    }
    #checkoutRoot() {
        if (this.#checkout === undefined) {
            const { ok, stdout } = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(this.root, ['rev-parse', '--show-toplevel']);
            this.#checkout = ok ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(stdout.toString().trim()) : this.root;
        }
        return this.#checkout;
    }
    #listedByGit() {
        const { ok, stdout } = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(this.root, [
            'ls-files',
            '-z',
            '-t',
            '--cached',
            '--deleted',
            '--others',
            '--exclude-standard',
        ]);
        if (!ok)
            return undefined;
        const entries = stdout.toString().split('\0').slice(0, -1);
        const files = new Set(entries.map((entry) => entry.slice(2)));
        for (const entry of entries)
            if (entry.startsWith('R '))
                files.delete(entry.slice(2));
        // A folder that the enclosing repository ignores was still asked for by name.
        return files.size > 0 ? [...files] : undefined;
    }
    #walk(folder) {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder), { withFileTypes: true }).flatMap((entry) => {
            if (entry.name === '.git' || entry.name === 'node_modules')
                return [];
            const path = folder ? `${folder}/${entry.name}` : entry.name;
            return entry.isDirectory() ? this.#walk(path) : [path];
        });
    }
}
/** `.git` holds credentials, so it counts as outside. */
function isInside(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path);
    return !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(way) && !way.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).some((step) => step === '..' || step === '.git');
}
const CAUSES = {
    ENOENT: 'it does not exist, or is a symbolic link to nothing',
    ELOOP: 'it is a loop of symbolic links',
    EACCES: 'permission is denied',
};
/** Node's messages hold absolute paths, which do not belong in a report. */
function withPlainError(work) {
    try {
        return work();
    }
    catch (error) {
        const cause = error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
        throw new Error(CAUSES[cause] ?? cause, { cause: error });
    }
}


/***/ }),

/***/ 65429:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EI: () => (/* binding */ globBase),
/* harmony export */   fU: () => (/* binding */ globMatcher),
/* harmony export */   ts: () => (/* binding */ cleanPath)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);

/** A glob names files, or folders with all that they hold. */
function globMatcher(globs) {
    if (globs.length === 0)
        return () => false;
    const patterns = globs.map(cleanPath).flatMap((glob) => (glob === '.' ? ['**'] : [glob, `${glob}/**`]));
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_0__(patterns, { dot: true, nonegate: true });
    return (path) => matches(path);
}
/** The folder or file below which all of a glob's matches lie. */
function globBase(glob) {
    return picomatch__WEBPACK_IMPORTED_MODULE_0__.scan(cleanPath(glob), { unescape: true }).base;
}
/** `./schemas/` is `schemas`. */
function cleanPath(path) {
    return path.replace(/^(\.\/)+/, '').replace(/\/+$/, '') || '.';
}


/***/ }),

/***/ 31039:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ isProblem),
/* harmony export */   MF: () => (/* binding */ TooLarge),
/* harmony export */   o$: () => (/* binding */ readSource)
/* harmony export */ });
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32302);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36939);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33589);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);




class TooLarge extends Error {
}
function isProblem(value) {
    return 'rule' in value;
}
const utf8 = new TextDecoder('utf-8', { fatal: true });
function readSource(workspace, path, maxBytes) {
    const problem = (rule, message, help) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .fileProblem */ .W)(rule, (0,_model_source_js__WEBPACK_IMPORTED_MODULE_1__/* .startOfPath */ .dG)(path), `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)} ${message}`, help);
    let bytes;
    try {
        bytes = workspace.read(path, maxBytes);
    }
    catch (error) {
        return error instanceof TooLarge
            ? problem('input/limit', `is larger than the limit of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .withCommas */ .rX)(maxBytes / 1024)} KiB`, 'split the file')
            : problem('input/unreadable', `cannot be read: ${(0,_model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__/* .reasonOf */ .A3)(error)}`, 'put a plain file in its place');
    }
    try {
        // NUL is valid UTF-8, but in a text file it means UTF-16.
        if (!bytes.includes(0))
            return { path, text: utf8.decode(bytes) };
    }
    catch {
        // Reported below.
    }
    return problem('input/unreadable', 'is not UTF-8 text', 'save it with the UTF-8 encoding');
}


/***/ })

};
