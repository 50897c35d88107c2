export const id = 8351;
export const ids = [8351];
export const modules = {

/***/ 68351:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ newFirst),
  z: () => (/* binding */ renderFailure),
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./build/model/source.js
var source = __webpack_require__(33589);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
;// CONCATENATED MODULE: ./build/report/changes-table.js

/** What a security reviewer most needs comes first. */
const KINDS = new Map([
    ['change/escapes-policy', 'Escapes policy'],
    ['change/gate-weakened', 'Gate'],
    ['change/widened', 'Widened'],
    ['change/unproven', 'Unproven'],
    ['change/added', 'Added'],
    ['change/description', 'Text'],
    ['change/breaking', 'Breaking'],
    ['change/narrowed', 'Narrowed'],
]);
const ORDER = [...KINDS.keys()];
const LONGEST_EXAMPLE = 80;
const TABLE_HEAD = '| Kind | Where | Change | Example |\n|---|---|---|---|\n';
/** Also those that a waiver or an approval covers: they are changes all the same. */
function changesIn({ findings, suppressed }) {
    return [...findings, ...suppressed]
        .filter(({ rule }) => KINDS.has(rule))
        .toSorted((a, b) => ORDER.indexOf(a.rule) - ORDER.indexOf(b.rule));
}
function changeRow(change, icon, linked) {
    const { rule, subject, at, brief, message, witness } = change;
    const { server, tool, param, file } = subject;
    const name = tool === undefined ? (file ?? server) : param === undefined ? tool : `${tool}.${param}`;
    const home = tool !== undefined && server !== '.' ? ` in ${(0,wording/* code */.aY)(server)}` : '';
    const kind = KINDS.get(rule);
    const cells = [
        'suppressedBy' in change
            ? `${kind} (${change.suppressedBy === 'approval' ? 'approved' : 'waived'})`
            : `${icon} ${kind}`,
        linked((0,wording/* code */.aY)(name), at) + home,
        brief ?? message,
        witness === undefined ? '' : (0,wording/* code */.aY)(JSON.stringify(witness), LONGEST_EXAMPLE),
    ];
    return `| ${cells.map(withoutPipes).join(' | ')} |\n`;
}
/** A pipe ends a cell even inside a code span. After a backslash, renderers disagree on how to escape one. */
function withoutPipes(cell) {
    return cell.replace(/(\\?)\|/g, (_, backslash) => (backslash ? '\\\\u{7C}' : '\\|'));
}

// EXTERNAL MODULE: ./build/report/summary.js
var summary = __webpack_require__(74611);
;// CONCATENATED MODULE: ./build/report/markdown.js




const ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' };
const LONGEST_SNIPPET = 4000;
function renderMarkdown(report, options = {}) {
    const terms = (0,summary/* termsOf */.fd)(report).map((term) => `${term[0].toUpperCase()}${term.slice(1)}.\n\n`);
    const head = `## ${report.verdict === 'pass' ? '✅ toolcharter passed' : '❌ toolcharter failed'}: ${(0,summary/* tally */.N4)(report)}\n\n${terms.join('')}`;
    const foot = footer(report, options.footnotes ?? []);
    const ofLevel = (severity) => newFirst(report.findings.filter((finding) => finding.severity === severity)).map((finding) => () => findingEntry(finding, options));
    const sections = [
        {
            open: `### Changes\n\n${TABLE_HEAD}`,
            entries: changesIn(report).map((change) => () => changeRow(change, ICONS[change.severity], (label, at) => linked(label, at, options))),
            share: 0.5,
        },
        { open: '### Errors\n\n', entries: ofLevel('error') },
        { open: '### Warnings\n\n', entries: ofLevel('warning') },
        folded('Notices', ofLevel('notice')),
        folded('Waived or baselined', report.suppressed
            .filter(({ suppressedBy }) => suppressedBy !== 'approval')
            .map(({ rule, message, suppressedBy, justification }) => () => {
            return `- ${(0,wording/* code */.aY)(rule)}: ${message} (${suppressedBy}${justification === undefined ? '' : `: ${(0,wording/* code */.aY)(justification)}`})\n`;
        })),
        folded('Policy rules', report.policies.map(({ rule, matched }) => () => `- ${(0,wording/* code */.aY)(rule)} matched ${(0,wording/* plural */.LS)(matched, 'subject')}\n`)),
    ];
    return (head + fitted(sections, (options.maxBytes ?? Number.POSITIVE_INFINITY) - Buffer.byteLength(head + foot)) + foot);
}
function renderFailure(message, help) {
    return `## ❌ toolcharter could not check\n\n${fenced('text', help === undefined ? message : `${message}\nhelp: ${help}`)}\n`;
}
function newFirst(findings) {
    return findings.toSorted((a, b) => Number(a.status === 'existing') - Number(b.status === 'existing'));
}
function folded(title, entries) {
    return { open: `<details><summary>${title} (${entries.length})</summary>\n\n`, entries, close: '</details>\n\n' };
}
/** Earlier sections take what room they need; later ones keep their headings. */
function fitted(sections, maxBytes) {
    const RESERVED_PER_SECTION = 250;
    let room = maxBytes - sections.length * RESERVED_PER_SECTION;
    let text = '';
    for (const { open, entries, close = '', share = 1 } of sections) {
        if (entries.length === 0)
            continue;
        const keptBack = Number.isFinite(room) ? room * (1 - share) : 0;
        text += open;
        for (const [index, entry] of entries.entries()) {
            const rendered = entry();
            if (Buffer.byteLength(rendered) > room - keptBack) {
                text += `\n… and ${(0,wording/* plural */.LS)(entries.length - index, 'more', 'more')}; the job's log and report file have them all.\n`;
                break;
            }
            room -= Buffer.byteLength(rendered);
            text += rendered;
        }
        text += `\n${close}`;
    }
    return text;
}
function linked(label, { file, start }, { linkTo }) {
    return linkTo && !file.outside ? `[${label}](${linkTo(file.path, (0,source/* positionAt */.t$)(file, start).line)})` : label;
}
function place(at, options) {
    return linked((0,wording/* code */.aY)(`${at.file.path}:${(0,source/* positionAt */.t$)(at.file, at.start).line}`), at, options);
}
function findingEntry(finding, options) {
    const { rule, severity, message, help, because, witness, snippet, at, status } = finding;
    const lines = [
        `${ICONS[severity]} **${message}**`,
        [place(at, options), (0,wording/* code */.aY)(rule), ...(status ? [status] : [])].join(' · '),
        ...(witness === undefined ? [] : [`Example: ${(0,wording/* code */.aY)(JSON.stringify(witness))}`]),
        ...(because === undefined ? [] : [`Why: ${(0,wording/* code */.aY)(because)}`]),
        `Fix: ${help}`,
    ];
    const block = snippet ? `\n\n${fenced(snippet.language, snippet.text).replace(/^/gm, '  ')}` : '';
    return `- ${lines.join('\\\n  ')}${block}\n`;
}
function fenced(language, text) {
    const cut = text.length > LONGEST_SNIPPET ? `${text.slice(0, LONGEST_SNIPPET)}\n…` : text;
    const body = cut.trimEnd().split('\n').map(wording/* visible */.RK).join('\n');
    const fence = '`'.repeat(Math.max(3, (0,wording/* longestBacktickRun */.Az)(body) + 1));
    return `${fence}${language}\n${body}\n${fence}`;
}
function footer(report, footnotes) {
    const sources = (0,summary/* policySourceNames */.A0)(report).slice(0, 20).join(', ');
    const passedOver = (0,summary/* whatWasPassedOver */.Gj)(report);
    const sentences = [
        `Checked ${(0,summary/* whatWasChecked */.hI)(report)} against ${(0,wording/* plural */.LS)(report.policies.length, 'policy rule')}${sources && ` (with ${sources})`}.`,
        ...(report.base === undefined ? [] : [`Compared with ${(0,wording/* code */.aY)(report.base.slice(0, 12))}.`]),
        ...(passedOver === undefined ? [] : [`Passed over ${passedOver}.`]),
        ...footnotes,
    ];
    return `---\n\n${sentences.join(' ')}\n`;
}


/***/ })

};
