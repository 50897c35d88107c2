export interface SourceFile {
    /** Relative to the checked folder, with `/`. A file of a policy source starts with that source's name. */
    readonly path: string;
    readonly text: string;
    /** Set when the file lies outside the checked folder, so that nothing can link to it or annotate it. */
    readonly outside?: true;
}
/** UTF-16 offsets into a file's text. Lines and columns are worked out only when a report needs them. */
export interface Span {
    readonly file: SourceFile;
    readonly start: number;
    readonly end: number;
}
/** Both count from 1; the column counts code points. */
export interface Position {
    readonly line: number;
    readonly column: number;
}
export declare function startOf(file: SourceFile): Span;
/** For a file whose text could not be read. */
export declare function startOfPath(path: string): Span;
export declare function textOf({ file, start, end }: Span): string;
export declare function isWithin(inner: Span, { file, start, end }: Span): boolean;
/** Git may check a file out with other line breaks than it stores. */
export declare function isSameText(a: string, b: string): boolean;
/** The kind of line break that a text uses first. */
export declare function lineBreakOf(text: string): string;
/** The line that holds an offset, without its line break. */
export declare function lineAt(file: SourceFile, offset: number): Span & {
    readonly line: number;
};
export declare function positionAt(file: SourceFile, offset: number): Position;
/** In code points, as JSON Schema and our columns count. */
export declare function lengthOf(text: string): number;
/** Code without what a formatter may change: spacing, the kind of quotes, semicolons and last commas. */
export declare function plainCode(span: Span): string;
