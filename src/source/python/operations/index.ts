import type { Library } from '../../machine/packages.js';
import { BROWSERS } from '../../operations/browsers.js';
import { MODELS } from '../../operations/models.js';
import { SERVICES } from './services.js';
import { SYSTEM } from './system.js';

/** Packages that only compute, log or measure, so that no name in them is taken for a deed. */
const HARMLESS = `abc argparse array ast bisect calendar configparser contextvars csv datetime decimal difflib email enum
  fnmatch fractions glob heapq hmac html ipaddress logging math mimetypes operator platform queue random secrets
  socket ssl statistics string struct threading time tomllib traceback unicodedata warnings weakref xml zoneinfo
  bs4 cachetools click dateutil defusedxml docx dotenv fastembed jinja2 jsonschema jwt loguru lxml markdown
  markdownify networkx numpy openpyxl opentelemetry pglast PIL prometheus_client pytz rdflib rich ruamel sentry_sdk sqlglot
  msal pyarrow sqlparse structlog tenacity tiktoken yaml`;

export const OPERATIONS: readonly Library[] = [
  ...SYSTEM,
  ...SERVICES,
  BROWSERS,
  MODELS,
  { modules: HARMLESS.split(/\s+/), rows: {} },
];
