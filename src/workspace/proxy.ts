import { fetch, ProxyAgent, type RequestInit } from 'undici';

const agents = new Map<string, ProxyAgent>();

export function fetchThrough(proxy: string, url: string, init: object): Promise<unknown> {
  if (!agents.has(proxy)) agents.set(proxy, new ProxyAgent(proxy));
  return fetch(url, { ...(init as RequestInit), dispatcher: agents.get(proxy) });
}
