import type { JsonObject } from '../../../model/json.js';

const text = (format: string, more: JsonObject = {}): JsonObject => ({ type: 'string', format, ...more });
const url = (more: JsonObject = {}): JsonObject => text('uri', { minLength: 1, ...more });

function bounded(name: string, type: string): [string, JsonObject][] {
  return [
    [`pydantic.Strict${name}`, { type }],
    [`pydantic.con${name.toLowerCase()}()`, { type }],
    [`pydantic.Positive${name}`, { type, exclusiveMinimum: 0 }],
    [`pydantic.Negative${name}`, { type, exclusiveMaximum: 0 }],
    [`pydantic.NonNegative${name}`, { type, minimum: 0 }],
    [`pydantic.NonPositive${name}`, { type, maximum: 0 }],
  ];
}

/** The schemas that pydantic gives the types that have no parts, by `nameOf`. */
export const PLAIN_TYPES: ReadonlyMap<string, JsonObject> = new Map([
  ...Object.entries<JsonObject>({
    'builtins.str': { type: 'string' },
    'builtins.int': { type: 'integer' },
    'builtins.float': { type: 'number' },
    'builtins.bool': { type: 'boolean' },
    'builtins.bytes': text('binary'),
    'builtins.object': {},
    'typing.Any': {},
    'pydantic.JsonValue': {},
    'datetime.datetime': text('date-time'),
    'datetime.date': text('date'),
    'datetime.time': text('time'),
    'datetime.timedelta': text('duration'),
    'pathlib.Path': text('path'),
    'uuid.UUID': text('uuid'),
    'ipaddress.IPv4Address': text('ipv4'),
    'ipaddress.IPv6Address': text('ipv6'),
    'pydantic.AnyUrl': url(),
    'pydantic.AnyHttpUrl': url(),
    'pydantic.HttpUrl': url({ maxLength: 2083 }),
    'pydantic.EmailStr': text('email'),
    'pydantic.SecretStr': text('password', { writeOnly: true }),
    'pydantic.UUID4': text('uuid4'),
    'pydantic.FilePath': text('file-path'),
    'pydantic.DirectoryPath': text('directory-path'),
    'pydantic.AwareDatetime': text('date-time'),
    'pydantic.StrictStr': { type: 'string' },
    'pydantic.StrictBool': { type: 'boolean' },
    'pydantic.constr()': { type: 'string' },
  }),
  ...bounded('Int', 'integer'),
  ...bounded('Float', 'number'),
]);
