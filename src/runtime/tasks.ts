// A task's result comes by a later request, which names the task but not its tool.
import { type Json, type JsonObject, own } from '../model/json.js';
import { Recent } from '../model/recent.js';

// For the whole process, since that request may reach another guard. Two sessions may use one id.
const toolsByTask = new Recent<Json, readonly string[]>(100_000);

/** Whether the result only hands out a task: as 2026-07-28 writes it, or as 2025-11-25 does. */
export function startsTask(tool: string, result: JsonObject): boolean {
  const id = own(result.resultType === 'task' ? result : result.task, 'taskId');
  if (typeof id !== 'string') return false;
  toolsByTask.set(id, [...new Set([...toolsOfTask(id), tool])]);
  return true;
}

export function toolsOfTask(id: Json | undefined): readonly string[] {
  return toolsByTask.get(id ?? null) ?? [];
}
