import type { Contracts } from './contracts.js';
import type { GuardOptions } from './host.js';
interface LowLevelServer {
    setRequestHandler(...args: never[]): unknown;
}
/** An `McpServer` or a low-level `Server`, of SDK 1 or 2. */
export type GuardableServer = LowLevelServer | {
    readonly server: LowLevelServer;
};
/** Puts every tool of a server behind its contract, whether the tool is registered before or after this call. */
export declare function guardServer<Server extends GuardableServer>(server: Server, contracts: Contracts | readonly Contracts[], options?: GuardOptions): Server;
export {};
