import type { Library } from '../../machine/packages.js';
import { BROWSERS } from '../../operations/browsers.js';
import { MODELS } from '../../operations/models.js';
import { DATA } from './data.js';
import { NETWORK } from './network.js';
import { SERVICES } from './services.js';
import { SYSTEM } from './system.js';

/** Packages that only compute, log or measure, so that no name in them is taken for a deed. */
const HARMLESS = `assert async_hooks crypto events os perf_hooks querystring readline stream** timers** zlib
  @opentelemetry/* ai ajv** chalk cheerio date-fns** dayjs debug diff dotenv fuse.js glob js-yaml
  jsdom jose jsonwebtoken lodash** lru-cache luxon lunr marked minimatch minisearch moment node-cache p-* pino prom-client
  @azure/identity @azure/msal-* google-auth-library oauth4webapi open pkce-challenge semver tough-cookie turndown uuid winston yaml`;

export const OPERATIONS: readonly Library[] = [
  ...SYSTEM,
  ...NETWORK,
  ...DATA,
  ...SERVICES,
  BROWSERS,
  MODELS,
  { modules: HARMLESS.split(/\s+/), rows: {} },
];
