/** A sensitivity level. A class of data (`sensitivity Payroll = SECRET`) is lowered to its level. */
export type Level = {
  readonly name: string;
  /** Highest first. */
  readonly scale: readonly string[];
};

export const DEFAULT_SCALE: readonly string[] = ['HIGH', 'MEDIUM', 'LOW'];

/** The ceiling of a scope that declares none: the bottom of whichever scale it meets. */
export const LOWEST: Level = { name: 'the lowest level', scale: [] };

function rankIn(scale: readonly string[], level: Level): number | undefined {
  if (level.scale.length === 0) return 0;
  const index = scale.indexOf(level.name);
  return index < 0 ? undefined : scale.length - 1 - index;
}

/** Positive if `a` is above `b` in the scale; undefined if either is not in it. */
export function orderIn(scale: readonly string[], a: Level, b: Level): number | undefined {
  const [rankA, rankB] = [rankIn(scale, a), rankIn(scale, b)];
  return rankA === undefined || rankB === undefined ? undefined : Math.sign(rankA - rankB);
}

/** Base and head each declare their own scales, so two levels compare only where both scales agree. */
export function orderOf(a: Level, b: Level): number | undefined {
  const order = orderIn(a.scale.length > 0 ? a.scale : b.scale, a, b);
  return b.scale.length === 0 || order === orderIn(b.scale, a, b) ? order : undefined;
}
