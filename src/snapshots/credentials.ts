// A server may repeat its credentials in what it lists, as a default or an example, and a snapshot is committed.
import { mapTexts } from '../model/json.js';
import { masked, spellingsOf } from './http.js';
import type { LiveServer } from './list-tools.js';
import type { Listing } from './offerings.js';

const CREDENTIAL_NAME =
  /authorization|cookie|token|secret|passw|credential|(key|auth|pat|sig|signature|session(.?id)?)$/i;

/** Headers and variables also carry plain settings, such as names of tool sets, which a definition may rightly hold. */
function looksRandom(text: string): boolean {
  return /^[\w.+/=~-]{20,}$/.test(text) && /\d/.test(text) && /[a-z]/i.test(text);
}

function credentialsOf(server: LiveServer): string[] {
  if (!('url' in server)) {
    // A dummy key is a word that a description may hold, and must not make the snapshot differ.
    return Object.entries(process.env).flatMap(([name, value = '']) =>
      CREDENTIAL_NAME.test(name) && /^[^\s/]\S{15,}$/.test(value)
        ? spellingsOf(value).filter(({ length }) => length >= 16)
        : [],
    );
  }
  return [...server.headers, ...server.url.searchParams].flatMap(([name, value]) =>
    spellingsOf(value).filter((text) =>
      CREDENTIAL_NAME.test(name) ? !/^([a-z]{1,7}|.{1,3})$/i.test(text) : looksRandom(text),
    ),
  );
}

export function withoutCredentials(listing: Listing, server: LiveServer): Listing {
  const secrets = credentialsOf(server);
  if (secrets.length === 0) return listing;
  const parts = Object.entries(listing).map(([key, part]) => [
    key,
    part && mapTexts(part, (text) => masked(text, secrets)),
  ]);
  return Object.fromEntries(parts);
}
