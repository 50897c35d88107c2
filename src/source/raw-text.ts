import { LIMITS } from '../model/limits.js';
import type { Workspace } from '../workspace/workspace.js';

/** Looks at the bytes, so that a file which has nothing to do with MCP raises no error, whatever its encoding. */
export function rawText(workspace: Workspace, path: string): string {
  try {
    const { buffer, byteOffset, length } = workspace.read(path, LIMITS.searchedFileBytes);
    const bytes = Buffer.from(buffer, byteOffset, length);
    const text = bytes.toString('latin1');
    return bytes.includes(0) ? text.replaceAll('\0', '') : text;
  } catch {
    return '';
  }
}
