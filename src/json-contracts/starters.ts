import type { JsonObject } from '../model/json.js';

const crash = {
  title: 'Export to CSV freezes on large tables',
  impact: 'blocks_work',
  steps: ['Open a table with over 50,000 rows', 'Choose Export, then CSV'],
  version: '4.2.1',
};

/** What `json init` writes. They pass `json lint --strict`. */
export const STARTERS: Readonly<Record<string, JsonObject>> = {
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
