import { EventEmitter } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { checkJsonFolder, describeFinding, isError, jsonFilesIn } from '../engine/json-folder.js';
import { type ContractSummary, publish, type PublishedContract, summaryOf } from '../json-contracts/published.js';
import { reasonOf } from '../model/cannot-check.js';
import { code, didYouMean } from '../model/wording.js';

export interface Settings {
  readonly contractsDir: string;
  readonly watchContracts: boolean;
  readonly allowInvalidContracts: boolean;
}

export class InvalidContracts extends Error {}

const POLL_MILLISECONDS = 250;

/** The last good set of contracts in a folder. Emits `change` when that set changes. */
export class Registry extends EventEmitter<{ change: [] }> {
  #contracts: ReadonlyMap<string, PublishedContract> = new Map();

  private constructor(
    readonly settings: Settings,
    readonly log: (text: string) => void,
  ) {
    super();
  }

  static open(settings: Settings, log: (text: string) => void): Registry {
    const registry = new Registry(settings, log);
    const state = stateOf(settings.contractsDir);
    if (existsSync(settings.contractsDir)) registry.reload();
    else log(`${code(settings.contractsDir)} does not exist yet, so there are no contracts`);
    if (settings.watchContracts) void registry.#watch(state);
    return registry;
  }

  summaries(): ContractSummary[] {
    return Array.from(this.#contracts.values(), summaryOf);
  }

  has(name: string): boolean {
    return this.#contracts.has(name);
  }

  get(name: string): PublishedContract {
    const contract = this.#contracts.get(name);
    if (contract) return contract;
    const help = didYouMean(name, this.#contracts.keys()) ?? '`list_contracts` names them all';
    throw new Error(`there is no contract ${code(name)}; ${help}`);
  }

  /** If it fails, nothing changes. */
  reload(): void {
    const { valid, findings } = checkJsonFolder(this.settings.contractsDir);
    const errors = findings.filter(isError).map(describeFinding).join('\n');
    if (errors && !this.settings.allowInvalidContracts)
      throw new InvalidContracts(`some contracts are not valid:\n${errors}`);
    if (errors) this.log(`skipping the contracts that are not valid:\n${errors}`);
    const before = JSON.stringify(this.summaries());
    this.#contracts = new Map(valid.map((contract) => [contract.name, publish(contract)]));
    if (JSON.stringify(this.summaries()) !== before) this.emit('change');
  }

  /** It polls, since `fs.watch` misses a folder that is made later, replaced, or mounted from elsewhere. */
  async #watch(initial: string): Promise<never> {
    for (let last = initial; ;) {
      await setTimeout(POLL_MILLISECONDS, undefined, { ref: false });
      const state = stateOf(this.settings.contractsDir);
      if (state === last) continue;
      last = state;
      try {
        this.reload();
      } catch (error) {
        this.log(`keeping the last good contracts, since ${reasonOf(error)}`);
      }
    }
  }
}

function stateOf(folder: string): string {
  try {
    const stamps = jsonFilesIn(folder).map((name) => {
      const entry = statSync(join(folder, name), { throwIfNoEntry: false });
      return [name, entry?.ino, entry?.size, entry?.ctimeMs];
    });
    return JSON.stringify(stamps);
  } catch (error) {
    return reasonOf(error);
  }
}
