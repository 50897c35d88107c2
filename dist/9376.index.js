export const id = 9376;
export const ids = [9376];
export const modules = {

/***/ 49376:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/json-contracts/starters.js
const crash = {
    title: 'Export to CSV freezes on large tables',
    impact: 'blocks_work',
    steps: ['Open a table with over 50,000 rows', 'Choose Export, then CSV'],
    version: '4.2.1',
};
/** What `json init` writes. They pass `json lint --strict`. */
const STARTERS = {
    'bug-report': {
        description: 'A bug report, from what a user wrote.',
        rules: ['List only steps that the user describes.', 'Set version to null unless the user names one.'],
        schema: {
            type: 'object',
            additionalProperties: false,
            required: ['title', 'impact', 'steps', 'version'],
            properties: {
                title: { type: 'string', minLength: 1, maxLength: 80 },
                impact: { enum: ['cosmetic', 'has_workaround', 'blocks_work', 'loses_data'] },
                steps: { type: 'array', items: { type: 'string' }, maxItems: 20 },
                version: { type: ['string', 'null'], pattern: '^\\d+(\\.\\d+)*$' },
            },
        },
        examples: [
            {
                input: "Since 4.2.1, Export > CSV freezes on any table over 50,000 rows. I can't send my report.",
                output: crash,
            },
        ],
        operations: {
            edit: {
                rules: ['Keep the steps in the order in which they happen.'],
                examples: [
                    {
                        currentJson: crash,
                        input: 'Exporting to Excel works, so they can get by.',
                        output: { ...crash, impact: 'has_workaround' },
                    },
                ],
            },
        },
    },
    'calendar-event': {
        description: 'A calendar event, from a request to meet.',
        rules: [
            'Work out relative dates from context.now, in its time zone.',
            'An event lasts 30 minutes unless the request says otherwise.',
            'Invite only addresses that the request gives.',
        ],
        schema: {
            type: 'object',
            additionalProperties: false,
            required: ['title', 'start', 'minutes', 'guests'],
            properties: {
                title: { type: 'string', minLength: 1, maxLength: 120 },
                start: { type: 'string', format: 'date-time' },
                minutes: { type: 'integer', minimum: 5, maximum: 1440 },
                guests: { type: 'array', items: { type: 'string', format: 'email' }, uniqueItems: true },
                place: { type: 'string' },
            },
        },
        examples: [
            {
                input: 'Budget review with finance@example.com on 3 March 2027 at 14:00 UTC, for an hour, in room 2.',
                output: {
                    title: 'Budget review',
                    start: '2027-03-03T14:00:00Z',
                    minutes: 60,
                    guests: ['finance@example.com'],
                    place: 'Room 2',
                },
            },
        ],
    },
};

// EXTERNAL MODULE: ./build/model/cannot-check.js
var cannot_check = __webpack_require__(32302);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(38288);
;// CONCATENATED MODULE: ./build/cli/json-init.js






function init({ contracts: folder, force = false, json }) {
    const copied = [];
    const skipped = [];
    if ((0,external_node_fs_.statSync)(folder, { throwIfNoEntry: false })?.isDirectory() === false)
        throw new cannot_check/* CannotCheck */.k_(`${(0,wording/* code */.aY)(folder)} is not a folder`, 'name a folder with `--contracts`');
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    for (const [name, contract] of Object.entries(STARTERS)) {
        const file = `${name}.json`;
        const path = (0,external_node_path_.join)(folder, file);
        // Removed rather than written over, so that nothing is written through a link.
        if (force)
            (0,external_node_fs_.rmSync)(path, { force: true });
        const isThere = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }) !== undefined;
        if (!isThere)
            (0,external_node_fs_.writeFileSync)(path, `${JSON.stringify(contract, null, 2)}\n`, { flag: 'wx' });
        (isThere ? skipped : copied).push(file);
        if (!json)
            (0,output/* printNote */.cN)(isThere ? `kept ${(0,wording/* code */.aY)(path)}; \`--force\` overwrites it` : `wrote ${(0,wording/* code */.aY)(path)}`);
    }
    if (json)
        (0,output/* printJson */.Q2)({ initialized: true, force, contractsDir: (0,external_node_path_.resolve)(folder), copied, skipped });
}


/***/ })

};
