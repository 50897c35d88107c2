export declare const DIALECTS: readonly ['postgres', 'mysql', 'sqlite', 'sqlserver'];
/** Whose rules SQL is read by. Where there is none, only what is harmless in all of them is admitted. */
export type Dialect = (typeof DIALECTS)[number];
