// HTTP and GraphQL clients.
import { compute } from '../../machine/compute.js';
import { callsBehind, type Library } from '../../machine/packages.js';
import { primitive } from '../../machine/values.js';
import { sendGraphql, sendRequest } from '../../operations/http.js';
import {
  constant,
  earlier,
  firstOf,
  from,
  itselfOr,
  NAME,
  option,
  type Place,
  row,
  valueAt,
} from '../../operations/rows.js';
import { uses } from '../../operations/services.js';
import { identity, templated } from '../builtins/globals.js';

const BODY = ['body', 'json', 'data', 'form'];
const BASE = ['baseURL', 'baseUrl', 'prefixUrl'];

/** `fetch` may be given a `Request`, which was made from the same operands. */
const ofRequest =
  (place: Place): Place =>
  (m, { args: [first] }) =>
    first?.kind === 'unknown' && first.origin?.path === 'Request()' ? valueAt(m, first.call!, first, place) : undefined;

const inOptions = (...names: string[]): Place => firstOf(option(1, ...names), ofRequest(option(1, ...names)));
/** Some clients take their options in place of the URL. */
const ONLY_OPTIONS: Place = (_, { args: [first] }) =>
  first?.kind === 'object' || first?.kind === 'choice' ? first : undefined;
const setting = (...names: string[]): Place => firstOf(inOptions(...names), option(ONLY_OPTIONS, ...names));

const ADDRESS = firstOf(ofRequest(0), itselfOr(0, 'url', 'uri', 'hostname', 'host'));
const ITS_BASE = earlier(option(0, ...BASE));
const fetches = row(
  sendRequest,
  setting('method'),
  ADDRESS,
  setting(...BODY),
  firstOf(option(ONLY_OPTIONS, ...BASE), ITS_BASE),
);
const bodyInOptions = row(sendRequest, NAME, ADDRESS, setting(...BODY), ITS_BASE);
const bodySecond = row(sendRequest, NAME, 0, 1, ITS_BASE);

/** In `client['/notes'].DELETE()`. */
const OWNER: Place = (_, { at }, { receiver }) =>
  receiver?.kind === 'unknown' && receiver.member ? primitive(receiver.member, at) : undefined;

/** In `client.api('/me').select('id').get()`, under the service's own host. */
const ROUTE: Place = (m, { at }, callee) => {
  const made = callsBehind(callee).find(({ origin }) => origin?.path.endsWith('.api()'));
  const [path] = made?.call!.args ?? [];
  return path && compute(m, 'concat', [primitive('https://graph.microsoft.com/', at), path], at);
};

/** The package itself, or a client that it made. */
const CLIENT =
  '{,{create,extend,defaults,agent}().,{create,extend}().extend().,Axios*().,HttpService().,KyInstance().,Got().}';
const ITSELF = '{,{create,extend,defaults}(),AxiosInstance()}';

export const NETWORK: readonly Library[] = [
  { modules: [''], rows: { fetch: fetches } },
  {
    modules: ['node-fetch', 'cross-fetch', 'isomorphic-fetch', 'make-fetch-happen', 'undici', 'ofetch', 'gaxios'],
    rows: { '{,default,fetch,request,{ofetch,$fetch}{,.raw,.create()},{Client,Pool,Agent}().request}': fetches },
  },
  { modules: ['fetch-cookie', 'fetch-retry'], rows: { '': identity } },
  { modules: ['jsdom'], rows: { 'JSDOM.fromURL': row(sendRequest, undefined, 0) } },
  { modules: ['http', 'https'], rows: { '{get,request}': fetches } },
  {
    modules: ['axios', '@nestjs/axios', 'redaxios', 'needle', 'superagent'],
    rows: {
      [`{${ITSELF},${CLIENT}request}`]: fetches,
      [`${CLIENT}{get,head,options,delete,del}`]: bodyInOptions,
      [`${CLIENT}{post,put,patch}`]: bodySecond,
      [`${CLIENT}putForm`]: row(sendRequest, constant('PUT'), 0, 1, ITS_BASE),
      [`${CLIENT}postForm`]: row(sendRequest, constant('POST'), 0, 1, ITS_BASE),
    },
  },
  {
    modules: ['got', 'ky', 'request', 'request-promise'],
    rows: { [ITSELF]: fetches, [`${CLIENT}{stream.,}{get,head,post,put,patch,delete,del}`]: bodyInOptions },
  },
  {
    modules: ['@microsoft/microsoft-graph-client'],
    rows: {
      '**.api(){**,}.{get,post,put,patch,delete,del}': row(sendRequest, NAME, ROUTE, 0),
      '**.api(){**,}.{create,update}': uses('Microsoft Graph', 'write'),
    },
  },
  {
    modules: ['openapi-fetch'],
    rows: {
      '*().{GET,HEAD,POST,PUT,PATCH,DELETE}': row(sendRequest, NAME, 0, 1, ITS_BASE),
      '*().**.{GET,HEAD,POST,PUT,PATCH,DELETE}': row(sendRequest, NAME, OWNER, 0, ITS_BASE),
    },
  },
  { modules: ['graphql-request', '@apollo/client**', 'urql', '@urql/core'], rows: { gql: templated } },
  { modules: ['graphql'], rows: { '{parse,print}': identity } },
  {
    modules: ['graphql-request'],
    rows: {
      'GraphQLClient().{request,rawRequest}': row(sendGraphql, itselfOr(0, 'document'), from(0)),
      '{,request}': row(sendGraphql, firstOf(1, option(0, 'document')), from(0)),
    },
  },
  {
    modules: ['@apollo/client**', 'urql', '@urql/core'],
    rows: { '*().{query,mutate,mutation}': row(sendGraphql, itselfOr(0, 'query', 'mutation'), from(0)) },
  },
];
