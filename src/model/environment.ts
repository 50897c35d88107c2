/** Set for a server that `snapshot` starts. Its guard then lists the tools that it refuses, so the check sees them. */
export const SNAPSHOT_VARIABLE = 'TOOLCHARTER_SNAPSHOT';
